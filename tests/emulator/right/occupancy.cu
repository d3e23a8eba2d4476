// Launch shapes that the occupancy calls suggest, which differ between cards, give one result.

#include "../show.cuh"

__global__ void count(int* total, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    atomicAdd(total, i);
  }
}

int main() {
  int blocks = 0, threads = 0, resident = 0;
  SHOW(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, count));
  SHOW(threads % 32);
  SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, count, threads, 0));
  SHOW(resident > 0);
  int* total = device_array<int>(1);
  count<<<min(blocks, 4), threads>>>(total, 5000);
  show_device("total", total, 1);
  cudaFree(total);
}
