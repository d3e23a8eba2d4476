#!/usr/bin/env bash
# Records what a real GPU makes of the programs in right/ and faulty/. It needs nvcc and
# compute-sanitizer on the PATH, and a card of compute capability 8.0 or later.
#
#   OUT/right.txt      "== NAME", then the program's standard output
#   OUT/faulty.txt     "== NAME", then "TOOL LINE..." for each tool that reported something
#   OUT/sanitizer.log  the tools' reports in full
#
# The status is 1 if a program did not compile, a right one failed, or a tool did not finish.
set -euo pipefail
export LC_ALL=C

if [[ $# -ne 1 ]]; then
  echo "usage: $0 OUT" >&2
  exit 2
fi
for command in nvcc compute-sanitizer; do
  if ! command -v "$command" >/dev/null; then
    echo "$0: $command is not on the PATH" >&2
    exit 2
  fi
done

mkdir -p "$1"
out=$(realpath "$1")
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/right" "$work/faulty"
tools=(memcheck racecheck initcheck synccheck)
cores=$(nproc)

complain() { echo "$*" | tee -a "$work/complaints" >&2; }

wait_for_a_core() {
  while (($(jobs -pr | wc -l) >= cores)); do wait -n || true; done
}

compile() {
  timeout -k 2 60 nvcc -std=c++17 -arch=native -lineinfo --extended-lambda "$1" -o "$work/${1%.cu}" ||
    complain "$1 did not compile"
}

run_right() {
  local program=$work/${1%.cu}
  timeout -k 2 20 "$program" >"$program.out" 2>"$program.err" ||
    complain "$1 ended with status $?: $(cat "$program.err")"
}

# A faulty program may end in any way, or hang. Otherwise the tool must get as far as its summary.
sanitize() {
  local report=$work/${1%.cu}.$2 options=(--tool "$2")
  if [[ $2 == memcheck ]]; then options+=(--leak-check full); fi
  local status=0
  timeout -k 2 20 compute-sanitizer "${options[@]}" "$work/${1%.cu}" >"$report" 2>&1 || status=$?
  ((status == 124 || status == 137)) || grep -q 'SUMMARY: ' "$report" || complain "$2 did not finish on $1"
}

summarize() {
  local report=$work/${1%.cu}.$2 lines
  mapfile -t lines < <(grep -oE "\b$(basename "$1" .cu)\.cu:[0-9]+" "$report" | cut -d: -f2 | sort -nu)
  if ((${#lines[@]} > 0)) || grep -qE 'SUMMARY: [1-9]' "$report"; then
    echo "$2" "${lines[@]}"
  fi
}

for source in right/*.cu faulty/*.cu; do
  wait_for_a_core
  compile "$source" &
done
wait

# The right programs have the card before any faulty one can hang on it.
for source in right/*.cu; do
  wait_for_a_core
  run_right "$source" &
done
wait

for source in faulty/*.cu; do
  for tool in "${tools[@]}"; do
    wait_for_a_core
    sanitize "$source" "$tool" &
  done
done
wait

for source in right/*.cu; do
  echo "== $(basename "$source" .cu)"
  cat "$work/${source%.cu}.out"
done >"$out/right.txt"

for source in faulty/*.cu; do
  echo "== $(basename "$source" .cu)"
  for tool in "${tools[@]}"; do summarize "$source" "$tool"; done
done >"$out/faulty.txt"

for source in faulty/*.cu; do
  for tool in "${tools[@]}"; do
    echo "== $(basename "$source" .cu) $tool"
    cat "$work/${source%.cu}.$tool"
  done
done >"$out/sanitizer.log"

[[ ! -e $work/complaints ]]
