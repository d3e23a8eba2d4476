// The device of life_gpu: a kernel and its transfers. There is no MPI in this file.

#include <cstdio>
#include <cstdlib>

#include "standalone.hpp"

// When one rank exits with an error, mpiexec ends the others.
void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

// TODO 6: Write the kernel, and the six functions of standalone.hpp. Check every CUDA call. A node
//         may have more ranks than GPUs.
