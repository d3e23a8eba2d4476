// Floating-point atomics whose sums are exact in any order, and a maximum built on atomicCAS.

#include "../show.cuh"

__device__ void atomic_max(float* cell, float value) {
  int* bits = reinterpret_cast<int*>(cell);
  int expected = 0;
  while (__int_as_float(expected) < value) {
    const int found = atomicCAS(bits, expected, __float_as_int(value));
    if (found == expected) return;
    expected = found;
  }
}

__global__ void gather(float* singles, double* sum) {
  __shared__ float block_sum;
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x == 0) block_sum = 0;
  __syncthreads();
  atomicAdd(&block_sum, 0.25f * i);
  atomicAdd(sum, i + 0x1p-20);
  atomic_max(&singles[1], 0.5f * (i * 37 % 101));
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&singles[0], block_sum);
}

int main() {
  float* singles = device_array<float>(2);
  double* sum = device_array<double>(1);
  gather<<<4, 64>>>(singles, sum);
  show_device("float sum and maximum", singles, 2);
  show_device("double sum", sum, 1);
  cudaFree(singles);
  cudaFree(sum);
}
