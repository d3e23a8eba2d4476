// Parts of a warp shuffle and vote by themselves, as does a warp with fewer than 32 threads.

#include "../show.cuh"

__global__ void halves(unsigned* out) {
  const unsigned lane = threadIdx.x;
  if (lane % 2 == 0) {
    out[lane] = __shfl_xor_sync(0x55555555, lane, 2);
  } else {
    out[lane] = __ballot_sync(0xaaaaaaaa, lane < 8) & 0xaaaaaaaa;
  }
}

__global__ void first_lanes(unsigned* out, int n) {
  const int lane = threadIdx.x;
  const unsigned mask = __ballot_sync(~0u, lane < n);
  out[lane] = 0;
  if (lane < n) out[lane] = __shfl_sync(mask, lane * lane, n - 1 - lane);
}

__global__ void short_warp(unsigned* out) {
  const unsigned mask = threadIdx.x < 32 ? ~0u : 0xffu;
  unsigned sum = threadIdx.x;
  for (int distance = 4; distance > 0; distance /= 2)
    sum += __shfl_down_sync(mask, sum, distance, 8);
  out[threadIdx.x] = sum;
}

int main() {
  unsigned* out = device_array<unsigned>(40);
  halves<<<1, 32>>>(out);
  show_device("halves", out, 32);
  first_lanes<<<1, 32>>>(out, 11);
  show_device("first lanes", out, 32);
  short_warp<<<1, 40>>>(out);
  show_device("short warp", out, 40);
  cudaFree(out);
}
