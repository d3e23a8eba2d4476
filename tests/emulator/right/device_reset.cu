// A reset frees every allocation and restores the device's variables.

#include "../show.cuh"

__device__ int counter = 5;

__global__ void advance() { printf("counter %d\n", ++counter); }

int main() {
  int* values = device_array<int>(4, 1, 1);
  advance<<<1, 1>>>();
  advance<<<1, 1>>>();
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaDeviceReset());
  advance<<<1, 1>>>();
  SHOW(cudaDeviceSynchronize());
  values = device_array<int>(4, 10, 1);
  show_device("values", values, 4);
  SHOW(cudaDeviceReset());
}
