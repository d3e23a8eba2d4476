// Counting, reversing, permuting and shifting bits.

#include "../show.cuh"

__global__ void bits(unsigned x, unsigned y) {
  const unsigned long long wide = static_cast<unsigned long long>(x) << 20;
  SHOW(__popc(x));
  SHOW(__popcll(wide));
  SHOW(__clz(x));
  SHOW(__clzll(wide));
  SHOW(__ffs(x));
  SHOW(__ffsll(wide));
  SHOW(__brev(x));
  SHOW(__brevll(wide));
  SHOW(__byte_perm(x, y, 0x0123));
  SHOW(__byte_perm(x, y, 0x7250));
  SHOW(__funnelshift_l(x, y, 8));
  SHOW(__funnelshift_l(x, y, 40));
  SHOW(__funnelshift_lc(x, y, 40));
  SHOW(__funnelshift_r(x, y, 0));
  SHOW(__funnelshift_r(x, y, 36));
  SHOW(__funnelshift_rc(x, y, 36));
}

int main() {
  bits<<<1, 1>>>(0x12345678, 0x9abcdef0);
  bits<<<1, 1>>>(0, 0xffffffff);
  cudaDeviceSynchronize();
}
