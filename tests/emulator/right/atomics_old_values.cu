// Each atomic returns the value that it found.

#include "../show.cuh"

__device__ int i = 10;
__device__ unsigned u = 2;
__device__ unsigned short h = 7;
__device__ unsigned long long w = 1ULL << 40;
__device__ float f = 1.5f;

__global__ void in_order() {
  SHOW(atomicAdd(&i, 5));
  SHOW(atomicSub(&i, 20));
  SHOW(atomicExch(&i, 6));
  SHOW(atomicCAS(&i, 7, 100));
  SHOW(atomicCAS(&i, 6, 12));
  SHOW(atomicMin(&i, 9));
  SHOW(atomicMax(&i, 14));
  SHOW(atomicAnd(&i, 7));
  SHOW(atomicOr(&i, 9));
  SHOW(atomicXor(&i, 5));
  SHOW(atomicAdd_block(&i, 1));
  SHOW(atomicAdd_system(&i, 1));
  for (int k = 0; k < 3; ++k) SHOW(atomicInc(&u, 3));
  for (int k = 0; k < 3; ++k) SHOW(atomicDec(&u, 5));
  SHOW(atomicDec(&u, 2));
  SHOW(atomicCAS(&h, static_cast<unsigned short>(7), static_cast<unsigned short>(9)));
  SHOW(atomicCAS(&w, 1ULL << 40, 3ULL));
  SHOW(atomicExch(&w, 4ULL));
  SHOW(atomicExch(&f, 2.5f));
  SHOW(atomicAdd(&f, 0.25f));
  printf("left: %d %u %d %llu %g\n", i, u, h, w, f);
}

int main() {
  in_order<<<1, 1>>>();
  cudaDeviceSynchronize();
}
