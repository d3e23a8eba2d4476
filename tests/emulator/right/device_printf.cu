// Device printf: its formats, what it returns, and when its text appears.

#include "../show.cuh"

__global__ void formats(int i, float x) {
  printf("%d %5d|%-5d|%05d %+d %u %x %#X %o\n", i, i, i, i, -i, 7u, 255, 255, 8);
  printf("%ld %lld %llu %hd\n", -1L, 1LL << 40, ~0ULL, short{-3});
  printf("%f %.2f %8.3f %e %g\n", x, x, x, x, x);
  printf("%c %s %6s|%%\n", 'a', "text", "pad");
  const int returned = printf("%d and %d\n", 1000, 2000);
  printf("returned %d\n", returned);
}

__global__ void in_turn() {
  for (int turn = 0; turn < blockDim.x; turn += 31) {
    if (threadIdx.x == turn) printf("thread %d\n", turn);
    __syncthreads();
  }
}

int main() {
  formats<<<1, 1>>>(42, 2.625f);
  printf("the host goes on\n");
  cudaDeviceSynchronize();
  printf("the host has waited\n");
  in_turn<<<1, 96>>>();
  cudaDeviceSynchronize();
}
