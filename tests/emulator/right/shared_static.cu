// Static shared memory: scalars, arrays and structs, in a kernel, a function and at file scope.

#include "../show.cuh"

struct Range {
  int low, high;
};

__shared__ int block_number;

__device__ int from_neighbour(int value) {
  static __shared__ int slots[8];
  slots[threadIdx.x] = value;
  __syncthreads();
  const int result = slots[(threadIdx.x + 1) % 8];
  __syncthreads();
  return result;
}

__global__ void mix(int* out) {
  __shared__ int table[2][4], offset;
  __shared__ Range range;
  volatile __shared__ __align__(16) short flag;
  const int t = threadIdx.x;
  table[t / 4][t % 4] = t * t;
  if (t == 0) block_number = blockIdx.x;
  if (t == 1) offset = 100;
  if (t == 2) range = {3, 10};
  if (t == 3) flag = 2;
  __syncthreads();
  const int value =
      1000 * block_number + offset * flag + table[t % 2][t / 2] + range.high - range.low;
  out[blockIdx.x * 8 + t] = from_neighbour(from_neighbour(value));
}

int main() {
  int* out = device_array<int>(24);
  mix<<<3, 8>>>(out);
  show_device("out", out, 24);
  cudaFree(out);
}
