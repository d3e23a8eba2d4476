// A failed assert on the device shows at the next wait, and in every call after that.

#include <cassert>

#include "../show.cuh"

__global__ void expect_below(unsigned limit) { assert(threadIdx.x < limit); }

int main() {
  expect_below<<<1, 4>>>(4);
  SHOW(cudaDeviceSynchronize());
  expect_below<<<1, 4>>>(3);
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaGetLastError());
  SHOW(cudaDeviceSynchronize());
  void* pointer = nullptr;
  SHOW(cudaMalloc(&pointer, 16));
  expect_below<<<1, 4>>>(4);
  SHOW(cudaGetLastError());
}
