// Constant memory, initialised in the source or copied to, in whole and in part.

#include "../show.cuh"

struct Line {
  int slope, intercept;
};

__constant__ int primes[4] = {2, 3, 5, 7};
__constant__ float weights[4];
__device__ __constant__ Line line;

__global__ void weigh(float* out) {
  const int t = threadIdx.x;
  out[t] = primes[t] * weights[t] + line.slope * t + line.intercept;
}

int main() {
  float* out = device_array<float>(4);
  weigh<<<1, 4>>>(out);
  show_device("before any copy", out, 4);
  float values[] = {0.5f, 1.5f, 2.5f, 3.5f};
  const Line steep{100, 1000};
  SHOW(cudaMemcpyToSymbol(weights, values, sizeof values));
  SHOW(cudaMemcpyToSymbol(line, &steep, sizeof steep));
  weigh<<<1, 4>>>(out);
  SHOW(cudaMemcpyToSymbol(weights, values, 2 * sizeof(float), 2 * sizeof(float)));
  show_device("with the first weights", out, 4);
  SHOW(cudaMemcpyFromSymbol(values, weights, sizeof values));
  show("second weights", values, 4);
  cudaFree(out);
}
