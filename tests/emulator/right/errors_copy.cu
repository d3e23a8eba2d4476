// Copies and memsets that pass the end of an allocation, or have a bad pointer or direction.

#include "../show.cuh"

int main() {
  int host[32] = {};
  int* small = device_array<int>(8, 1, 1);
  int* large = device_array<int>(32);
  SHOW(cudaMemcpy(small, host, 33, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(small + 4, host, 32, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(host, small, 128, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(large, small, 128, cudaMemcpyDeviceToDevice));
  SHOW(cudaMemcpyAsync(small, large, 128, cudaMemcpyDefault));
  SHOW(cudaMemset(small, 0, 128));
  SHOW(cudaMemset(nullptr, 0, 4));
  SHOW(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(small, host, 4, static_cast<cudaMemcpyKind>(7)));
  show_device("untouched", small, 8);
  cudaFree(small);
  cudaFree(large);
}
