// A sum by a tree in shared memory, in two passes, with blocks of the largest size.

#include "../show.cuh"

__global__ void sum_blocks(const int* in, int* out, int n) {
  extern __shared__ int partial[];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  partial[t] = i < n ? in[i] : 0;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) partial[t] += partial[t + half];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = partial[0];
}

int main() {
  const int n = 5000, blocks = 5;
  int* values = device_array<int>(n, -100, 3);
  int* sums = device_array<int>(blocks);
  sum_blocks<<<blocks, 1024, 1024 * sizeof(int)>>>(values, sums, n);
  show_device("blocks", sums, blocks);
  sum_blocks<<<1, 8, 8 * sizeof(int)>>>(sums, sums, blocks);
  show_device("total", sums, 1);
  cudaFree(values);
  cudaFree(sums);
}
