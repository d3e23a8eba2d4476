// Integer products, differences and averages, and the overloads of min, max and abs.

#include "../show.cuh"

__global__ void arithmetic(int a, int b) {
  const unsigned u = a, v = b;
  const long long wide = a * (1LL << 32);
  SHOW(__mul24(a, b));
  SHOW(__umul24(u, v));
  SHOW(__mulhi(a, b));
  SHOW(__umulhi(u, v));
  SHOW(__mul64hi(wide, wide));
  SHOW(__umul64hi(wide, wide));
  SHOW(__sad(a, b, 1));
  SHOW(__usad(u, v, 1));
  SHOW(__hadd(a, b));
  SHOW(__rhadd(a, b));
  SHOW(__uhadd(u, v));
  SHOW(__urhadd(u, v));
  SHOW(min(a, b));
  SHOW(min(a, v));
  SHOW(max(u, b));
  SHOW(min(wide, 5LL));
  SHOW(max(size_t{3}, size_t{v}));
  SHOW(min(0.5f, float(a)));
  SHOW(max(0.1f, double(a)));
  SHOW(umin(u, v));
  SHOW(llmax(wide, 0));
  SHOW(abs(a));
  SHOW(llabs(wide));
}

int main() {
  arithmetic<<<1, 1>>>(-7, 1000);
  arithmetic<<<1, 1>>>(0x7f800001, 0x40000002);
  cudaDeviceSynchronize();
  SHOW(min(3, 4) + max(1.5f, 2.5f));
}
