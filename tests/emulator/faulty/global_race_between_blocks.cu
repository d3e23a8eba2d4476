// A block's barrier is used as if it held the whole grid.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void exchange(int* values) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = i * i;  // FAULT
  __syncthreads();
  values[64 + i] = values[63 - i];  // FAULT
}

int main() {
  int* values = device_array<int>(128, 0, 1);
  exchange<<<2, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
