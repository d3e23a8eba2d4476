// The first thread writes the element before the first.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void fill(int* values) {
  const int i = threadIdx.x;
  values[i - 1] = i;  // FAULT
}

int main() {
  int* values = device_array<int>(32, 0, 1);
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
