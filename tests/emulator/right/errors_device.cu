// A device or an attribute that does not exist.

#include "../show.cuh"

int main() {
  int count = 0, value = -1;
  cudaGetDeviceCount(&count);
  cudaDeviceProp card;
  SHOW(cudaSetDevice(count));
  SHOW(cudaSetDevice(-1));
  SHOW(cudaGetDeviceProperties(&card, count));
  SHOW(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, count));
  SHOW(cudaDeviceGetAttribute(&value, static_cast<cudaDeviceAttr>(0), 0));
  SHOW(cudaGetDevice(&value));
  SHOW(value);
  SHOW(cudaGetLastError());
}
