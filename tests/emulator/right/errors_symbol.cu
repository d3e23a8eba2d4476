// Symbol copies that are too long, go the wrong way, or name no device variable.

#include "../show.cuh"

__constant__ int table[4] = {1, 2, 3, 4};
int on_host[4];

__global__ void print_table() {
  for (const int value : table) SHOW(value);
}

int main() {
  int values[8] = {};
  void* address = nullptr;
  SHOW(cudaMemcpyToSymbol(table, values, sizeof values));
  SHOW(cudaMemcpyToSymbol(table, values, 8, 12));
  SHOW(cudaMemcpyFromSymbol(values, table, sizeof values));
  SHOW(cudaMemcpyToSymbol(table, values, 4, 0, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpyToSymbol(on_host, values, 4));
  SHOW(cudaMemcpyToSymbol("table", values, 4));
  SHOW(cudaGetSymbolAddress(&address, on_host));
  print_table<<<1, 1>>>();
  cudaDeviceSynchronize();
}
