// The second barrier is missing, so a tile is refilled while it is still being read.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void sum_tiles(int* values, int tiles) {
  __shared__ int tile[64];
  int sum = 0;
  for (int i = 0; i < tiles; ++i) {
    tile[threadIdx.x] = values[64 * i + threadIdx.x];  // FAULT
    __syncthreads();
    sum += tile[63 - threadIdx.x];  // FAULT
  }
  values[threadIdx.x] = sum;
}

int main() {
  int* values = device_array<int>(192, 0, 1);
  sum_tiles<<<1, 64>>>(values, 3);
  cudaDeviceSynchronize();
  cudaFree(values);
}
