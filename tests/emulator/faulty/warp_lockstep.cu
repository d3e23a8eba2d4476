// A warp sums through volatile shared memory without __syncwarp.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void sum(int* values) {
  __shared__ volatile int partial[64];
  const int t = threadIdx.x;
  partial[t] = values[t];
  __syncthreads();
  if (t >= 32) return;
  for (int half = 32; half > 0; half /= 2) partial[t] = partial[t] + partial[t + half];  // FAULT
  if (t == 0) values[0] = partial[0];
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  sum<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
