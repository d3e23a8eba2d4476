// A barrier does not wait for threads that have returned.

#include "../show.cuh"

__global__ void reverse(int* values, int n) {
  __shared__ int staged[128];
  const int t = threadIdx.x;
  if (t >= n) return;
  staged[t] = values[t];
  __syncthreads();
  values[t] = staged[n - 1 - t];
}

int main() {
  int* values = device_array<int>(64, 0, 1);
  reverse<<<1, 128>>>(values, 64);
  show_device("whole warps return", values, 64);
  reverse<<<1, 128>>>(values, 37);
  show_device("part of a warp returns", values, 64);
  cudaFree(values);
}
