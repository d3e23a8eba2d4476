// A stencil's tile has no room for its halo.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void shift(int* values) {
  __shared__ int tile[64];
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[threadIdx.x + 1];  // FAULT
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  shift<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
