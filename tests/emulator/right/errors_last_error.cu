// The last error outlives calls that succeed, gives way to a later error, and clears when taken.

#include "../show.cuh"

__global__ void nothing() {}

int main() {
  SHOW(cudaGetLastError());
  nothing<<<1, 2000>>>();
  SHOW(cudaPeekAtLastError());
  SHOW(cudaDeviceSynchronize());
  nothing<<<1, 1>>>();
  SHOW(cudaPeekAtLastError());
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());
  nothing<<<0, 1>>>();
  SHOW(cudaSetDevice(-1));
  SHOW(cudaGetLastError());
  SHOW(cudaPeekAtLastError());
}
