// A shuffle takes its value from a lane that is not in its mask.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void take_last(int* values) {
  const int lane = threadIdx.x;
  if (lane < 16) values[lane] = __shfl_sync(0xffff, values[lane], 31);  // FAULT
}

int main() {
  int* values = device_array<int>(32, 0, 1);
  take_last<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
