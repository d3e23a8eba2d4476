// __device__ and __managed__ variables keep their values between launches.

#include "../show.cuh"

__device__ int counter = 5;
__device__ int table[6];
__device__ int* target;
__managed__ int total = 100;

__global__ void step() {
  atomicAdd(&counter, 1);
  atomicAdd(&total, threadIdx.x);
  table[threadIdx.x] += threadIdx.x;
  target[threadIdx.x] += 2;
}

int main() {
  int* values = device_array<int>(6, 0, 10);
  SHOW(cudaMemcpyToSymbol(target, &values, sizeof values));
  total += 1000;
  step<<<1, 6>>>();
  step<<<1, 4>>>();
  cudaDeviceSynchronize();
  SHOW(total);
  int count = 0;
  SHOW(cudaMemcpyFromSymbol(&count, counter, sizeof count));
  SHOW(count);
  void* address = nullptr;
  size_t size = 0;
  SHOW(cudaGetSymbolAddress(&address, table));
  SHOW(cudaGetSymbolSize(&size, table));
  SHOW(size);
  show_device("table", static_cast<int*>(address), 6);
  show_device("values", values, 6);
  SHOW(cudaMemcpyToSymbolAsync(table, values, 8, 4, cudaMemcpyDeviceToDevice));
  show_device("table", static_cast<int*>(address), 6);
  cudaFree(values);
}
