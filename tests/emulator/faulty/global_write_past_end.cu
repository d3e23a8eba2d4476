// The threads of a partial block have no guard.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void fill(int* values) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = i;  // FAULT
}

int main() {
  int* values = device_array<int>(100, 0, 1);
  fill<<<2, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
