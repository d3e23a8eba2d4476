// The block that finishes last adds up the others' sums, after a fence and an atomic ticket.

#include "../show.cuh"

__device__ unsigned finished = 0;

__global__ void sum(const int* in, volatile int* partial, int* total) {
  __shared__ bool is_last;
  int value = in[blockIdx.x * 32 + threadIdx.x];
  for (int half = 16; half > 0; half /= 2) value += __shfl_down_sync(~0u, value, half);
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = value;
    __threadfence();
    is_last = atomicInc(&finished, gridDim.x - 1) == gridDim.x - 1;
    __threadfence();
  }
  __syncthreads();
  if (is_last && threadIdx.x < gridDim.x) atomicAdd(total, partial[threadIdx.x]);
}

int main() {
  int* values = device_array<int>(7 * 32, 1, 1);
  int* partial = device_array<int>(7);
  int* total = device_array<int>(1);
  for (int round = 0; round < 2; ++round) {
    sum<<<7, 32>>>(values, partial, total);
    show_device("total", total, 1);
  }
  show_device("partial", partial, 7);
  cudaFree(values);
  cudaFree(partial);
  cudaFree(total);
}
