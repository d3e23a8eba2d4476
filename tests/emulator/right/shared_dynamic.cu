// Every extern shared array starts at one address, apart from the static ones.

#include "../show.cuh"

extern __shared__ unsigned words[];

__global__ void carve(int* out, int n) {
  extern __shared__ double reals[];
  __shared__ int fixed[8];
  short* shorts = reinterpret_cast<short*>(reals + n);
  const int t = threadIdx.x;
  reals[t] = t + 0.5;
  shorts[t] = 100 * t;
  fixed[t] = 10000 * (blockIdx.x + 1);
  __syncthreads();
  const int other = n - 1 - t;
  out[blockIdx.x * n + t] = int(2 * reals[other]) + shorts[other] + fixed[other];
}

__global__ void alias(int* out) {
  extern __shared__ unsigned char bytes[];
  if (threadIdx.x == 0) words[0] = 0x04030201;
  __syncthreads();
  out[threadIdx.x] = bytes[threadIdx.x];
}

int main() {
  int* out = device_array<int>(12);
  carve<<<2, 6, 6 * (sizeof(double) + sizeof(short))>>>(out, 6);
  show_device("carved", out, 12);
  alias<<<1, 4, sizeof(unsigned)>>>(out);
  show_device("aliased", out, 4);
  cudaFree(out);
}
