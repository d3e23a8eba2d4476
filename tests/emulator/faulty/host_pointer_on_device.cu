// A kernel is given memory from malloc.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // FAULT
}

int main() {
  int* values = static_cast<int*>(calloc(32, sizeof(int)));
  fill<<<1, 32>>>(values);
  cudaDeviceSynchronize();
  free(values);
}
