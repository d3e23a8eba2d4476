// The legacy default stream waits for ordinary streams, and they wait for it.

#include "../show.cuh"

__global__ void append(int* digits, int digit) { *digits = *digits * 10 + digit; }

int main() {
  int* digits = device_array<int>(1);
  cudaStream_t first, second;
  SHOW(cudaStreamCreate(&first));
  SHOW(cudaStreamCreate(&second));
  append<<<1, 1, 0, first>>>(digits, 1);
  append<<<1, 1>>>(digits, 2);
  append<<<1, 1, 0, second>>>(digits, 3);
  append<<<1, 1, 0, cudaStreamLegacy>>>(digits, 4);
  append<<<1, 1, 0, cudaStreamPerThread>>>(digits, 5);
  append<<<1, 1, 0, 0>>>(digits, 6);
  append<<<1, 1, 0, first>>>(digits, 7);
  SHOW(cudaStreamDestroy(first));  // its work still runs
  show_device("digits", digits, 1);
  SHOW(cudaStreamQuery(second));
  SHOW(cudaStreamDestroy(second));
  cudaFree(digits);
}
