// A warp folds its values in global memory, and trusts `volatile` in place of __syncwarp().
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void fold(volatile int* values) {
  const int t = threadIdx.x;
  for (int half = 32; half > 0; half /= 2) values[t] = values[t] + values[t + half];  // FAULT
}

int main() {
  int* values = device_array<int>(64, 1, 1);
  fold<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
