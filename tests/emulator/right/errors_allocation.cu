// Allocations that cannot be met fail, and leave the device usable.

#include "../show.cuh"

int main() {
  const size_t petabyte = size_t{1} << 50;
  void* pointer = nullptr;
  size_t pitch = 0;
  SHOW(cudaMalloc(&pointer, petabyte));
  SHOW(pointer == nullptr);
  SHOW(cudaGetLastError());
  SHOW(cudaMalloc(&pointer, size_t(-4)));
  SHOW(cudaMallocPitch(&pointer, &pitch, 1 << 20, 1 << 24));
  SHOW(cudaMalloc(static_cast<void**>(nullptr), 16));
  SHOW(cudaMallocManaged(&pointer, 16, 0xff));
  SHOW(cudaHostAlloc(&pointer, 16, 0xff));
  SHOW(cudaMalloc(&pointer, 16));
  SHOW(cudaFree(pointer));
}
