// A histogram that each block gathers in shared memory, and then adds to the global one.

#include "../show.cuh"

constexpr int bins = 16;

__global__ void histogram(const unsigned char* bytes, int n, unsigned* counts) {
  __shared__ unsigned local[bins];
  if (threadIdx.x < bins) local[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    atomicAdd(&local[bytes[i] * bytes[i] / 4096], 1);
  }
  __syncthreads();
  if (threadIdx.x < bins) atomicAdd(&counts[threadIdx.x], local[threadIdx.x]);
}

int main() {
  const int n = 3001;
  unsigned char* bytes = device_array<unsigned char>(n, 5, 7);
  unsigned* counts = device_array<unsigned>(bins);
  histogram<<<5, 96>>>(bytes, n, counts);
  show_device("counts", counts, bins);
  cudaFree(bytes);
  cudaFree(counts);
}
