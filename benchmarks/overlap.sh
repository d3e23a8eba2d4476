#!/usr/bin/env bash
# Lab 2's overlap beside cuda_mpi, with and without delayed messages. It needs an NVIDIA GPU.
set -euo pipefail
cd "$(dirname "$0")/.."

out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
for latency in 0 500; do
  build/bin/hpclab bench 2 cuda_mpi overlap --dir solutions/lab2_hybrid_automaton --out "$out" \
    --sizes '16384x16384 --generations 256' --ranks 1,2 --latency "$latency" || [[ $? == 3 ]]
done
