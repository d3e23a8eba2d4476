#!/usr/bin/env bash
# Builds life_cpu and life_gpu by hand. Run it with: bash build.sh
#
# Without a GPU, try the CUDA half in the course's emulator. Its times say nothing about a GPU, so
# it gets a name that sweep.sh does not run:
#   hpclab nvcc -ccbin mpicxx standalone.cpp standalone_gpu.cu -o life_emulated
#   mpiexec -n 3 ./life_emulated 300
set -euo pipefail

# TODO 5: Build life_cpu with mpicxx, optimised, from standalone.cpp and standalone_cpu.cpp.

if ! command -v nvcc >/dev/null; then
  echo "There is no nvcc here, so life_gpu is not built." >&2
  exit 0
fi

# The folder of the CUDA runtime, libcudart. A dry run of nvcc lists where it would look itself.
cuda_lib=$(nvcc --dryrun standalone_gpu.cu 2>&1 | sed -n 's/^#. LIBRARIES=.*-L\([^"]*\).*/\1/p')
cuda_lib=${cuda_lib:-/usr/local/cuda/lib64}

# TODO 7: Compile standalone_gpu.cu with nvcc, and link life_gpu with mpicxx and the CUDA runtime.
#         -Wl,-rpath,"$cuda_lib" lets the program find that library when it runs. Write the
#         commands even if you have no nvcc.
