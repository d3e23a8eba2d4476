#!/usr/bin/env bash
# Stands in for a compiler. It makes a stand-in program, under the name that a real one would.
set -euo pipefail

outputs=()
objects=()
links=true
while (($# > 0)); do
  case $1 in
    -o) outputs=("$2") && shift ;;
    -o*) outputs=("${1#-o}") ;;
    -c | -dc) links=false ;;
    --version) echo "${0##*/}, a stand-in" && exit 0 ;;
    -show* | --show* | -dryrun | --dryrun) exit 0 ;;
    *.c | *.cpp | *.cu | *.o)
      [[ -f $1 ]] || { echo "${0##*/}: there is no file $1" >&2 && exit 1; }
      objects+=("$(basename "${1%.*}").o")
      ;;
  esac
  shift
done
((${#objects[@]} > 0)) || { echo "${0##*/}: no input files" >&2 && exit 1; }
if ((${#outputs[@]} == 0)); then
  if $links; then outputs=(a.out); else outputs=("${objects[@]}"); fi
fi
for output in "${outputs[@]}"; do
  install -m 755 "$HPCLAB_STAND_INS/program" "$output"
done
