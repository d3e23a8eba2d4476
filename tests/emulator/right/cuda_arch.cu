// __CUDA_ARCH__ is defined in the device's copy of a function, and not in the host's.

#include "../show.cuh"

__host__ __device__ int side() {
#ifdef __CUDA_ARCH__
  return 1;
#else
  return 0;
#endif
}

__host__ __device__ int bits(unsigned x) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 500
  return 100 + __popc(x);
#else
  return __builtin_popcount(x);
#endif
}

__global__ void on_device() {
  SHOW(side());
  SHOW(bits(0xff));
}

int main() {
#ifdef __CUDACC__
  printf("__CUDACC__ is defined\n");
#endif
  SHOW(side());
  SHOW(bits(0xff));
  on_device<<<1, 1>>>();
  cudaDeviceSynchronize();
}
