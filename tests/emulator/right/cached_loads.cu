// Loads and stores with cache hints behave as plain ones.

#include "../show.cuh"

__global__ void combine(const int* __restrict__ in, int* out) {
  const int t = threadIdx.x;
  const int4 quad = __ldg(reinterpret_cast<const int4*>(in) + t);
  out[t] = quad.x + quad.w + __ldg(&in[0]);
  __stcs(&out[4 + t], __ldcs(&in[t]) + __ldca(&in[t + 1]));
  __stcg(&out[8 + t], __ldcg(&in[15 - t]));
}

int main() {
  int* in = device_array<int>(16, 1, 3);
  int* out = device_array<int>(12);
  combine<<<1, 4>>>(in, out);
  show_device("out", out, 12);
  cudaFree(in);
  cudaFree(out);
}
