// One of two buffers is never freed.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void copy(const int* in, int* out) { out[threadIdx.x] = in[threadIdx.x]; }

int main() {
  int* in = device_array<int>(32, 0, 1);
  int* out = nullptr;
  cudaMalloc(&out, 32 * sizeof(int));  // FAULT
  copy<<<1, 32>>>(in, out);
  cudaDeviceSynchronize();
  cudaFree(in);
}
