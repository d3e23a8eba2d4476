#!/usr/bin/env bash
# For each back end, the time from an edit that makes the answer wrong to the verdict.
# Arguments name the files to edit; by default, all five.
set -euo pipefail
cd "$(dirname "$0")/.."
source benchmarks/yardstick.sh

sed -i 's/a\[i\] + \(own_\)\?b\[i\]/a[i] - \1b[i]/' "$scratch"/work/*.{cpp,cu,cl}

(($# > 0)) || set -- sequential.cpp cuda.cu opencl.cpp opencl.cl mpi.cpp
for file; do
  for _ in {0..7}; do # the first fills the cache with the course's own code
    # A new comment would not be enough: an OpenCL platform's cache looks past comments.
    echo "void edit_$RANDOM$RANDOM(void) {}" >>"$scratch/work/$file"
    time_check "${file%.*}"
    grep -q "^SKIP" "$scratch/output" && echo "$file: cannot run here" && continue 2
    grep -q "expected" "$scratch/output" || { cat "$scratch/output" && exit 1; }
  done
  report "$file"
done
