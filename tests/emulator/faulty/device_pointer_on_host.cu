// The host reads device memory directly.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void fill(int* values) { values[threadIdx.x] = 1; }

int main() {
  int* values = device_array<int>(32);
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  printf("%d\n", values[0]);  // FAULT
  cudaFree(values);
}
