// Launches in macros, namespaces and unbraced branches, through pointers and with odd expressions.

#include "../show.cuh"

#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)

__global__ void append(long long* digits, int digit = 9) { *digits = *digits * 10 + digit; }

namespace inner {
static __global__ void __launch_bounds__(64) append(long long* __restrict__ digits) {
  *digits = *digits * 10 + 4;
}
}  // namespace inner

extern "C" __global__ void negate(long long* digits) { *digits = -*digits; }

int main(int argc, char**) {
  long long* digits = device_array<long long>(1);
  LAUNCH(append, digits, 1);
  // clang-format off
  ::append << < 256 >> 8, argc > 0 ? 1 : 2, 0, nullptr >> > (digits, 2);
  // clang-format on
  void (*kernels[])(long long*, int) = {append};
  kernels[0]<<<1, 1>>>(digits, 3);
  inner::append<<<1, 1>>>(digits);
  if (argc > 5)
    append<<<1, 1>>>(digits, 0);
  else
    (*kernels[0])<<<1, 1>>>(digits, 5);
  int next = 6;
  for (int i = 0; i < 2; ++i) append<<<1, 1>>>(digits, next++);
  [=] { append<<<1, 1>>>(digits, 8.75); }();
  append<<<1, 1>>>(digits);
  negate<<<1, 1>>>(digits);
  show_device("text<<<1, 1>>>(__shared__)", digits, 1);
  cudaFree(digits);
}
