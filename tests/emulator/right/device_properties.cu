// The limits that every card has in common.

#include "../show.cuh"

int attribute(cudaDeviceAttr which) {
  int value = -1;
  cudaDeviceGetAttribute(&value, which, 0);
  return value;
}

int main() {
  int count = 0, device = -1;
  SHOW(cudaGetDeviceCount(&count));
  SHOW(count > 0);
  SHOW(cudaSetDevice(0));
  SHOW(cudaGetDevice(&device));
  SHOW(device);
  cudaDeviceProp card;
  SHOW(cudaGetDeviceProperties(&card, 0));
  SHOW(card.warpSize);
  SHOW(card.maxThreadsPerBlock);
  show("maxThreadsDim", card.maxThreadsDim, 3);
  show("maxGridSize", card.maxGridSize, 3);
  SHOW(card.sharedMemPerBlock);
  SHOW(card.totalConstMem);
  SHOW(card.regsPerBlock);
  SHOW(card.unifiedAddressing);
  SHOW(card.managedMemory);
  SHOW(card.canMapHostMemory);
  SHOW(attribute(cudaDevAttrWarpSize));
  SHOW(attribute(cudaDevAttrMaxBlockDimZ));
  SHOW(attribute(cudaDevAttrMaxGridDimY));
  SHOW(attribute(cudaDevAttrMaxSharedMemoryPerBlock));
  SHOW(attribute(cudaDevAttrMultiProcessorCount) == card.multiProcessorCount);
  size_t available = 0, total = 0;
  SHOW(cudaMemGetInfo(&available, &total));
  SHOW(0 < available && available <= total);
}
