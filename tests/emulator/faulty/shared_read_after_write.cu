// No barrier stands between filling a tile and reading it.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void reverse(int* values) {
  __shared__ int tile[64];
  tile[threadIdx.x] = 0;
  __syncthreads();
  tile[threadIdx.x] = values[threadIdx.x];       // FAULT
  values[threadIdx.x] = tile[63 - threadIdx.x];  // FAULT
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  reverse<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
