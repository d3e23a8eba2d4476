// A lane takes part in a shuffle whose mask does not name it.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void broadcast(int* values, unsigned mask) {
  const int lane = threadIdx.x;
  if (lane <= 16) values[lane] = __shfl_sync(mask, values[lane], 0);  // FAULT
}

int main() {
  int* values = device_array<int>(32, 0, 1);
  broadcast<<<1, 32>>>(values, 0xffff);
  cudaDeviceSynchronize();
  cudaFree(values);
}
