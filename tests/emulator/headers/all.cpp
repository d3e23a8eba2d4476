// The emulator's CUDA headers as a .cu file sees them, for the strict build and clang-tidy.

#define __CUDACC__

#include <cuda_cmath.h>
#include <cuda_runtime.h>
#include <group_algorithms.h>
