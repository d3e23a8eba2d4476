// Some threads skip a barrier, and go on working.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void reverse_front(int* values) {
  __shared__ int tile[16];
  const int t = threadIdx.x;
  int value = values[t];
  if (t < 16) {
    tile[t] = value;
    __syncthreads();  // FAULT
    value = tile[15 - t];
  }
  values[t] = value + 1;
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  reverse_front<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
