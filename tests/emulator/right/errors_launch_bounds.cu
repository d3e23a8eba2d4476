// A block may not be larger than its kernel's __launch_bounds__.

#include "../show.cuh"

__global__ void __launch_bounds__(64) count(int* threads) { atomicAdd(threads, 1); }

int main() {
  int* threads = device_array<int>(1);
  count<<<1, 64>>>(threads);
  SHOW(cudaGetLastError());
  count<<<1, 65>>>(threads);
  SHOW(cudaGetLastError());
  void* arguments[] = {&threads};
  SHOW(cudaLaunchKernel(count, 1, dim3(16, 16), arguments));
  SHOW(cudaGetLastError());
  show_device("threads", threads, 1);
  cudaFree(threads);
}
