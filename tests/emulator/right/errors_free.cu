// Freeing twice, from the middle, or with the wrong function.

#include "../show.cuh"

int main() {
  int local = 0;
  int *device = nullptr, *pinned = nullptr;
  cudaMalloc(&device, 64);
  cudaMallocHost(&pinned, 64);
  SHOW(cudaFree(&local));
  SHOW(cudaFree(device + 1));
  SHOW(cudaFree(pinned));
  SHOW(cudaFreeHost(&local));
  SHOW(cudaFreeHost(device));
  SHOW(cudaFree(device));
  SHOW(cudaFree(device));
  SHOW(cudaFreeHost(pinned));
  SHOW(cudaFreeHost(pinned));
  SHOW(cudaDeviceSynchronize());
}
