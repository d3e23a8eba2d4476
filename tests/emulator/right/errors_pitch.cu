// Two-dimensional copies and memsets with rows wider than their pitch, or too many rows.

#include "../show.cuh"

int main() {
  char host[256] = {};
  char* device = device_array<char>(64, 0, 1);
  SHOW(cudaMemcpy2D(device, 8, host, 16, 16, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 8, 16, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 16, 16, 8, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 16, 0, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 16, 16, 0, cudaMemcpyHostToDevice));
  SHOW(cudaMemset2D(device, 8, 0, 16, 4));
  SHOW(cudaMemset2D(device, 16, 0, 16, 8));
  show_device("untouched", device, 20);
  cudaFree(device);
}
