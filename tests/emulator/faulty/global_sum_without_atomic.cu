// Each block adds to one total with a plain addition.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void sum(int* values) {
  if (threadIdx.x == 0) values[0] += values[blockIdx.x + 1];  // FAULT
}

int main() {
  int* values = device_array<int>(8, 0, 1);
  sum<<<4, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
