// A one-dimensional launch with a partial last block, and a grid-stride loop.

#include "../show.cuh"

__global__ void square(int* values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] *= values[i];
}

__global__ void add_block(int* values, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    values[i] += 10000 * blockIdx.x;
  }
}

int main() {
  const int n = 45;
  int* values = device_array<int>(n, 0, 1);
  square<<<(n + 15) / 16, 16>>>(values, n);
  show_device("squares", values, n);
  add_block<<<3, 4>>>(values, n);
  show_device("with their blocks", values, n);
  cudaFree(values);
}
