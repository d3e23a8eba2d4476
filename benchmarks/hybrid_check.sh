#!/usr/bin/env bash
# The time of a check of lab 2's whole solution, and of each step after an edit that keeps it right.
set -euo pipefail
cd "$(dirname "$0")/.."
lab=lab2_hybrid_automaton
source benchmarks/yardstick.sh

for edited in '' sequential:sequential.cpp cuda:cuda.cu opencl:opencl.cpp mpi:mpi.cpp \
  cuda_mpi:hybrid.cpp opencl_mpi:hybrid.cpp overlap:overlap.cpp standalone:standalone.cpp \
  mpi_2d:mpi_2d.cpp; do
  for _ in {0..7}; do # the first fills the cache
    [[ -z $edited ]] || echo "// $RANDOM$RANDOM" >>"$scratch/work/${edited#*:}"
    time_check ${edited:+"${edited%:*}"}
    require_pass
  done
  report "${edited:-A full check}"
done
