// A barrier orders global memory within a block, also in a branch that the whole block takes.

#include "../show.cuh"

__global__ void rotate(int* values) {
  int* mine = values + blockIdx.x * blockDim.x;
  if (blockIdx.x == 0) return;
  for (int round = 0; round < blockIdx.x; ++round) {
    const int next = mine[(threadIdx.x + 1) % blockDim.x];
    __syncthreads();
    mine[threadIdx.x] = next;
    __syncthreads();
  }
}

int main() {
  int* values = device_array<int>(120, 0, 1);
  rotate<<<3, 40>>>(values);
  for (int block = 0; block < 3; ++block) show_device("block", values + 40 * block, 40);
  cudaFree(values);
}
