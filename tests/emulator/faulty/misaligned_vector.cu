// A vector is loaded from an address that is no multiple of its size.
// FAULT marks each guilty line.

#include "../show.cuh"

__global__ void sum_four(const int* in, int* out) {
  const int4 quad = *reinterpret_cast<const int4*>(in);  // FAULT
  *out = quad.x + quad.y + quad.z + quad.w;
}

int main() {
  int* values = device_array<int>(8, 0, 1);
  sum_four<<<1, 1>>>(values + 1, values);
  cudaDeviceSynchronize();
  cudaFree(values);
}
