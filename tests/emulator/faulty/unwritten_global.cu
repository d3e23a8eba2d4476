// Only a quarter of the input is set, since its count was passed as bytes.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void twice(const int* in, int* out) {
  out[threadIdx.x] = 2 * in[threadIdx.x];  // FAULT
}

int main() {
  int* in = nullptr;
  cudaMalloc(&in, 32 * sizeof(int));
  cudaMemset(in, 0, 32);
  int* out = device_array<int>(32);
  twice<<<1, 32>>>(in, out);
  cudaDeviceSynchronize();
  cudaFree(in);
  cudaFree(out);
}
