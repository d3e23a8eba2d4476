// The target of an atomic sum is never zeroed.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void sum(int* total) {
  atomicAdd(total, threadIdx.x);  // FAULT
}

int main() {
  int* total = nullptr;
  cudaMalloc(&total, sizeof(int));
  sum<<<1, 32>>>(total);
  cudaDeviceSynchronize();
  cudaFree(total);
}
