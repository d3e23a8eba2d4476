// A kernel may have more than 48 KB of dynamic shared memory once it has asked for it.

#include "../show.cuh"

constexpr int count = 15 * 1024;
constexpr int bytes = count * sizeof(int);

__global__ void sum_columns(int* sums) {
  extern __shared__ int table[];
  for (int i = threadIdx.x; i < count; i += blockDim.x) table[i] = i;
  __syncthreads();
  int sum = 0;
  for (int i = threadIdx.x; i < count; i += blockDim.x) sum += table[count - 1 - i];
  sums[threadIdx.x] = sum;
}

int main() {
  int* sums = device_array<int>(64);
  SHOW(cudaFuncSetAttribute(sum_columns, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
  SHOW(cudaFuncSetCacheConfig(sum_columns, cudaFuncCachePreferShared));
  sum_columns<<<1, 64, bytes>>>(sums);
  SHOW(cudaGetLastError());
  show_device("sums", sums, 64);
  cudaFree(sums);
}
