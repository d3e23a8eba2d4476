// Threads a second that the CUDA emulator runs on one core. Medians of 9.

#include <algorithm>
#include <cstdio>
#include <vector>

#include "hpclab/stopwatch.hpp"

constexpr unsigned threads = 256;

__global__ void add(const float* a, const float* b, float* c, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}

__global__ void sum_blocks(const float* a, float* sums) {
  __shared__ float partial[threads];
  partial[threadIdx.x] = a[blockIdx.x * threads + threadIdx.x];
  for (unsigned half = threads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = partial[0];
}

// Checks the result, which is `expected` in its first element.
template <typename Launch>
bool measure(const char* name, unsigned n, const float* result, float expected, Launch launch) {
  std::vector<double> seconds(9);
  for (double& lap : seconds) {
    hpclab::Stopwatch watch;
    launch(n / threads);
    cudaDeviceSynchronize();
    lap = watch.lap();
  }
  std::sort(seconds.begin(), seconds.end());
  std::printf("%s, %u threads: %.1f million a second\n", name, n, n / seconds[4] / 1e6);
  float first = 0;
  cudaMemcpy(&first, result, sizeof(first), cudaMemcpyDeviceToHost);
  return first == expected;
}

int main(int /*argc*/, char** argv) {
  const auto n = static_cast<unsigned>(std::atoi(argv[1]));
  const std::vector<float> ones(n, 1);
  float* a = nullptr;
  cudaMalloc(&a, 3 * sizeof(float) * n);
  float* b = a + n;
  float* c = b + n;
  for (float* input : {a, b}) cudaMemcpy(input, ones.data(), sizeof(float) * n, cudaMemcpyDefault);
  const bool is_right = measure("vector add", n, c, 2,
                                [&](unsigned blocks) { add<<<blocks, threads>>>(a, b, c, n); }) &&
                        measure("tree reduction", std::min(n, 1U << 20), c, threads,
                                [&](unsigned blocks) { sum_blocks<<<blocks, threads>>>(a, c); });
  cudaFree(a);
  return is_right ? 0 : 1;
}
