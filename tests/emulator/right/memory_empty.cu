// Allocations, copies and memsets of no bytes succeed, as does freeing a null pointer.

#include "../show.cuh"

int main() {
  int value = 7;
  int* device = &value;
  SHOW(cudaMalloc(&device, 0));
  SHOW(device == nullptr);
  SHOW(cudaMemcpy(device, &value, 0, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(&value, device, 0, cudaMemcpyDeviceToHost));
  SHOW(cudaMemset(device, 0, 0));
  SHOW(cudaFree(device));
  SHOW(cudaFree(nullptr));
  int* pinned = nullptr;
  SHOW(cudaMallocHost(&pinned, 0));
  SHOW(cudaFreeHost(pinned));
  SHOW(cudaFreeHost(nullptr));
  SHOW(cudaGetLastError());
  SHOW(value);
}
