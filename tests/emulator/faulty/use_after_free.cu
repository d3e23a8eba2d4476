// A kernel is given a buffer that has been freed.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // FAULT
}

int main() {
  int* values = device_array<int>(32);
  cudaFree(values);
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
}
