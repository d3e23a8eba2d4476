// libcu++'s rounded divisions, and the one question about peers that a single card can answer.

#include <cuda/cmath>

#include "../show.cuh"

__global__ void on_device(unsigned n) { SHOW(cuda::ceil_div(n, blockDim.x + 6)); }

int main() {
  SHOW(cuda::ceil_div(0, 256));
  SHOW(cuda::ceil_div(257, 256));
  SHOW(cuda::ceil_div(2147483647, 256));
  SHOW(cuda::ceil_div(size_t{1} << 40, 1000));
  SHOW(cuda::round_up(257, 256));
  SHOW(cuda::round_down(511, 256));
  on_device<<<1, 1>>>(15);
  cudaDeviceSynchronize();

  int can = -1;
  SHOW(cudaDeviceCanAccessPeer(&can, 0, 0));
  SHOW(can);
  SHOW(cudaDeviceEnablePeerAccess(0, 0));
}
