// Barriers that count and combine a predicate, over a block that ends in a partial warp.

#include "../show.cuh"

__global__ void vote(int* out) {
  const int t = threadIdx.y * blockDim.x + threadIdx.x;
  const int results[] = {__syncthreads_count(t % 3 == 0),
                         __syncthreads_count(t),
                         __syncthreads_and(t < 70) != 0,
                         __syncthreads_and(t != 69) != 0,
                         __syncthreads_or(t == 69 * blockIdx.x + 1) != 0,
                         __syncthreads_or(0) != 0};
  int rounds = 0;
  while (__syncthreads_or(rounds < t / 10)) ++rounds;
  if (t < 6) out[blockIdx.x * 7 + t] = results[t];
  if (t == 6) out[blockIdx.x * 7 + t] = rounds;
}

int main() {
  int* out = device_array<int>(14);
  vote<<<2, dim3(10, 7)>>>(out);
  show_device("block 0", out, 7);
  show_device("block 1", out + 7, 7);
  cudaFree(out);
}
