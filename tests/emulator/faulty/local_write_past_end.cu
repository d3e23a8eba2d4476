// A thread writes to a bin far beyond its own array.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void count(int* values, int bin) {
  int bins[32];
  for (int i = 0; i < 32; ++i) bins[i] = values[i];
  bins[bin] = 1;  // FAULT
  values[0] = bins[values[1]];
}

int main() {
  int* values = device_array<int>(32, 0, 1);
  count<<<1, 1>>>(values, 1000);
  cudaDeviceSynchronize();
  cudaFree(values);
}
