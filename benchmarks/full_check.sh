#!/usr/bin/env bash
# The time of a check of lab 1's whole solution, with a warm cache. Arguments name steps instead.
set -euo pipefail
cd "$(dirname "$0")/.."
source benchmarks/yardstick.sh

for _ in {0..7}; do # the first fills the cache
  time_check "$@"
  require_pass
done
report "A full check"
grep "^SKIP" "$scratch/output" || true
