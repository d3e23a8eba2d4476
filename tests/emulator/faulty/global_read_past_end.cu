// The last thread reads the element after the last.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void differences(const int* in, int* out) {
  const int i = threadIdx.x;
  out[i] = in[i + 1] - in[i];  // FAULT
}

int main() {
  int* in = device_array<int>(50, 0, 1);
  int* out = device_array<int>(50);
  differences<<<1, 50>>>(in, out);
  cudaDeviceSynchronize();
  cudaFree(in);
  cudaFree(out);
}
