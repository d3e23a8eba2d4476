#!/usr/bin/env bash
# Stands in for mpiexec. It starts a stand-in program once, and tells it the number of ranks.
# Every MPI has placement options of its own, so all else before the program is passed over.
words=$*
ranks=
while (($# > 0)) && [[ ! -f $1 || ! -x $1 ]]; do
  case $1 in
    -n | --n | -np | --np | -c) ranks=${2:-} ;;
    --version | -version | -V) echo "${0##*/}, a stand-in" && exit 0 ;;
  esac
  shift
done
(($# > 0)) || { echo "${0##*/}: there is no program to run in '$words'" >&2 && exit 1; }
[[ $ranks =~ ^[1-9][0-9]*$ ]] || { echo "${0##*/}: -n needs the number of ranks" >&2 && exit 1; }
HPCLAB_RANKS=$ranks exec "$@"
