# shellcheck shell=bash
# For the scripts that compare hpclab's time with the compilation of one GoogleTest file, measured
# in turns with it. They source this from the repository's root.
export LC_ALL=C

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
lab=${lab:-lab1_vector_add}
cp -r "solutions/$lab" "$scratch/work"
printf '#include <gtest/gtest.h>\nTEST(One, Adds) { EXPECT_EQ(1 + 1, 2); }\n' >"$scratch/one.cpp"

# Adds the seconds of a command to a file.
timed() {
  local start=$EPOCHREALTIME
  "${@:2}" >"$scratch/output" || true
  awk "BEGIN { print $EPOCHREALTIME - $start }" >>"$1"
}

# One turn: the yardstick, and then `hpclab check` with these steps, whose output is left in a file.
time_check() {
  timed "$scratch/yardstick" g++ -O2 -c "$scratch/one.cpp" -o "$scratch/one.o"
  timed "$scratch/check" build/bin/hpclab check "$lab" "$@" --dir "$scratch/work"
}

require_pass() {
  grep -Eq '^Passed: ([0-9]+) of \1 ' "$scratch/output" || { cat "$scratch/output" && exit 1; }
}

median() { tail -n 7 "$1" | sort -g | sed -n 4p; }

# Prints the medians of the last 7 turns, under a name.
report() {
  awk -v own="$(median "$scratch/check")" -v yardstick="$(median "$scratch/yardstick")" \
    -v name="$1" 'BEGIN {
      printf "%s: %.2f s, %.2f times the %.2f s of a GoogleTest file\n", name, own, own / yardstick, yardstick
    }'
}
