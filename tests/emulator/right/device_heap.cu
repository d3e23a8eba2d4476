// malloc, new, memset and memcpy inside a kernel.

#include <cstring>

#include "../show.cuh"

__global__ void sum_scratch(int* sums) {
  const int n = threadIdx.x + 1;
  int* first = static_cast<int*>(malloc(n * sizeof(int)));
  int* second = new int[n];
  memset(first, 0, n * sizeof(int));
  for (int i = 0; i < n; ++i) first[i] += i * i;
  memcpy(second, first, n * sizeof(int));
  for (int i = 0; i < n; ++i) sums[threadIdx.x] += second[i];
  free(first);
  delete[] second;
}

int main() {
  int* sums = device_array<int>(8);
  sum_scratch<<<1, 8>>>(sums);
  show_device("sums", sums, 8);
  cudaFree(sums);
}
