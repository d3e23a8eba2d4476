// __syncwarp orders shared memory among the lanes that it names.

#include "../show.cuh"

__global__ void scan_warps(int* values) {
  __shared__ int sums[64];
  const int t = threadIdx.x, lane = t % 32;
  sums[t] = values[t];
  __syncwarp();
  for (int distance = 1; distance < 32; distance *= 2) {
    const int before = lane >= distance ? sums[t - distance] : 0;
    __syncwarp();
    sums[t] += before;
    __syncwarp();
  }
  values[t] = sums[t];
}

__global__ void mirror_halves(int* values) {
  __shared__ int staged[32];
  staged[threadIdx.x] = values[threadIdx.x];
  __syncwarp(threadIdx.x < 16 ? 0x0000ffff : 0xffff0000);
  values[threadIdx.x] = staged[threadIdx.x ^ 15];
}

int main() {
  int* values = device_array<int>(64, 1, 1);
  scan_warps<<<1, 64>>>(values);
  show_device("scanned", values, 64);
  mirror_halves<<<1, 32>>>(values);
  show_device("mirrored", values, 32);
  cudaFree(values);
}
