// An array is rotated in place with no barrier between the reads and the writes.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void rotate(int* values) {
  const int next = values[(threadIdx.x + 32) % 64];  // FAULT
  values[threadIdx.x] = next;                        // FAULT
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  rotate<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
