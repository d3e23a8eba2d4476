// c = a + b from host memory to host memory, as fast as the bus allows.
//
// Nearly all of the plain program's time is copying. The GPU can reach only pinned host memory, so
// cudaMemcpy first moves the data into a pinned buffer, on one thread, and that is the bottleneck.
// Here many threads do the staging, chunk by chunk, while the GPU works on earlier chunks. The bus
// then carries inputs up and results down at the same time.

#include <cuda_runtime.h>
#include <omp.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "vector_add.hpp"

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

// TODO 1: Write a kernel in which each thread adds four floats with 16-byte loads.

// TODO 2: Give each host thread a few pinned buffers, each with its own stream. Pinning is slow,
//         so keep them from one call to the next.

Timings vector_add(const float* a, const float* b, float* c, std::size_t n) {
  // TODO 3: Let several OpenMP threads take chunks in turn. Each stages its next chunk while the
  //         GPU adds the ones before. The phases overlap, so there are no timings to return.
  return {};
}
