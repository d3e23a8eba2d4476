// A thread reads the element after the last of its own array.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void look_up(int* values, int index) {
  int table[32];
  for (int i = 0; i < 32; ++i) table[i] = values[i];
  values[0] = table[index];  // FAULT
}

int main() {
  int* values = device_array<int>(32, 0, 1);
  look_up<<<1, 1>>>(values, 32);
  cudaDeviceSynchronize();
  cudaFree(values);
}
