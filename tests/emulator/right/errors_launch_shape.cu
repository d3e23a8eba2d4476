// Launches at and beyond each limit of a grid and a block. One that is refused does not run.

#include "../show.cuh"

__device__ int launches = 0;

__global__ void count() {
  const bool first_block = (blockIdx.x | blockIdx.y | blockIdx.z) == 0;
  if (first_block && (threadIdx.x | threadIdx.y | threadIdx.z) == 0) ++launches;
}

cudaError_t launch(dim3 grid, dim3 block) {
  count<<<grid, block>>>();
  return cudaGetLastError();
}

int main() {
  SHOW(launch(0, 32));
  SHOW(launch(1, 0));
  SHOW(launch(dim3(1, 0), 1));
  SHOW(launch(1, 1024));
  SHOW(launch(1, 1025));
  SHOW(launch(1, dim3(32, 33)));
  SHOW(launch(1, dim3(1, 1024)));
  SHOW(launch(1, dim3(1, 1, 64)));
  SHOW(launch(1, dim3(1, 1, 65)));
  SHOW(launch(65536, 1));
  SHOW(launch(1u << 31, 1));
  SHOW(launch(dim3(1, 65535), 1));
  SHOW(launch(dim3(1, 65536), 1));
  SHOW(launch(dim3(1, 1, 65536), 1));
  int ran = 0;
  SHOW(cudaMemcpyFromSymbol(&ran, launches, sizeof ran));
  SHOW(ran);
}
