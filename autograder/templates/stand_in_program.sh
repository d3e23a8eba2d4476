#!/usr/bin/env bash
# Stands in for a student's program. It prints what the grader has prepared for its name, its
# number of ranks and its argument, and fails if there is nothing.
answers=$HPCLAB_STAND_INS/answers/${0##*/}/${HPCLAB_RANKS:-1}
for answer in "$answers/${1:-}" "$answers/${1:+any}"; do
  if [[ -f $answer ]]; then exec cat "$answer"; fi
done
echo "${0##*/} (a stand-in) fails for the argument '${1:-}'${HPCLAB_RANKS:+ with -n $HPCLAB_RANKS}" >&2
exit 1
