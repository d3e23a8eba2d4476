// Threads that return early leave their part of a tile unwritten, and the others read it.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void reverse(int* values, int n) {
  __shared__ int tile[64];
  if (threadIdx.x >= n) return;
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[63 - threadIdx.x];  // FAULT
}

int main() {
  int* values = device_array<int>(32, 0, 1);
  reverse<<<1, 64>>>(values, 32);
  cudaDeviceSynchronize();
  cudaFree(values);
}
