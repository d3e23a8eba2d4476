#!/usr/bin/env bash
# The emulator's speed: plain on a large grid, and inspected on the largest that it watches in full.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
build/bin/hpclab nvcc -Icommon --uninspected benchmarks/emulator.cu -o "$scratch/plain"
build/bin/hpclab nvcc -Icommon benchmarks/emulator.cu -o "$scratch/inspected"
export CUDA_VISIBLE_DEVICES=0
echo "Uninspected:"
"$scratch/plain" $((1 << 24))
echo "Inspected:"
"$scratch/inspected" $((1 << 18))
