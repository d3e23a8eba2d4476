// The halves of a warp wait at different barriers.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void split(int* values) {
  const int t = threadIdx.x;
  if (t < 16) {
    values[t] += 1;
    __syncthreads();  // FAULT
    values[t + 32] = 1;
  } else {
    atomicAdd(&values[t], 2);
    __syncthreads();  // FAULT
    atomicAdd(&values[t + 32], 2);
  }
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  split<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
