// Functors and extended lambdas as kernel arguments, and a lambda inside a kernel.

#include "../show.cuh"

struct Offset {
  int by;
  __device__ int operator()(int x) const { return x + by; }
};

template <typename Function>
__global__ void apply(int* values, Function function) {
  const auto mine = [&]() -> int& { return values[threadIdx.x]; };
  mine() = function(mine());
}

int main() {
  int* values = device_array<int>(8, 0, 1);
  apply<<<1, 8>>>(values, Offset{10});
  show_device("functor", values, 8);
  const int factor = 3;
  apply<<<1, 8>>>(values, [=] __device__(int x) { return x * factor + int(threadIdx.x); });
  show_device("device lambda", values, 8);
  const auto halve = [] __host__ __device__(int x) { return x / 2; };
  apply<<<1, 8>>>(values, halve);
  show_device("lambda for both", values, 8);
  SHOW(halve(9));
  cudaFree(values);
}
