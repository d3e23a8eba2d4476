// The size of dynamic shared memory is given in elements, not in bytes.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void stage(int* values) {
  extern __shared__ int tile[];
  tile[threadIdx.x] = values[threadIdx.x];  // FAULT
  __syncthreads();
  values[threadIdx.x] = tile[0];
}

int main() {
  int* values = device_array<int>(256, 0, 1);
  stage<<<1, 256, 256>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
