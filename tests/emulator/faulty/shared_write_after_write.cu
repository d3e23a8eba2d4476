// Two threads write different values to one shared variable.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void choose(int* values) {
  __shared__ volatile int chosen[2];
  if (threadIdx.x == 0) chosen[values[0]] = 1;       // FAULT
  if (threadIdx.x == 32) chosen[values[1] - 1] = 2;  // FAULT
  __syncthreads();
  values[threadIdx.x] = chosen[0];
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  choose<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
