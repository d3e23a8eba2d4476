// Recursion, function pointers, virtual calls and local arrays on the device.

#include "../show.cuh"

__device__ __noinline__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__device__ __forceinline__ int twice(int n) { return 2 * n; }

struct Shape {
  __device__ virtual int area() const { return 0; }
};

struct Square : Shape {
  int side;
  __device__ explicit Square(int length) : side(length) {}
  __device__ int area() const override { return side * side; }
};

__global__ void compute(int* out) {
  const int t = threadIdx.x;
  int (*function)(int) = t % 2 ? fibonacci : twice;
  int table[8];
#pragma unroll
  for (int i = 0; i < 8; ++i) table[i] = function(i);
  const Square square(t);
  const Shape& shape = square;
  out[t] = 100 * shape.area() + table[t];
}

int main() {
  int* out = device_array<int>(8);
  compute<<<1, 8>>>(out);
  show_device("out", out, 8);
  cudaFree(out);
}
