// Mathematical functions whose results are defined to the last bit.

#include "../show.cuh"

__global__ void exact(float x, float y) {
  SHOW(sqrtf(y));
  SHOW(sqrt(double(y)));
  SHOW(sizeof(sqrt(y)));
  SHOW(x / y);
  SHOW(fmaf(x, y, 0.1f));
  SHOW(__fmaf_rn(x, y, 0.1f));
  SHOW(__fadd_rn(x, 0.1f));
  SHOW(__fmul_rn(y, 0.1f));
  SHOW(__fdiv_rn(x, y));
  SHOW(__frcp_rn(y));
  SHOW(__fsqrt_rn(y));
  SHOW(__dmul_rn(y, 0.1));
  SHOW(floorf(x));
  SHOW(ceilf(x));
  SHOW(truncf(x));
  SHOW(roundf(x));
  SHOW(rintf(x));
  SHOW(lroundf(x));
  SHOW(abs(x));
  SHOW(fmodf(y, x));
  SHOW(copysignf(y, x));
  SHOW(ldexpf(y, -140));
  SHOW(fminf(x, sqrtf(x)));
  SHOW(max(sqrtf(x), y));
  SHOW(isnan(sqrtf(x)) != 0);
  SHOW(isinf(y / (x + 2.5f)) != 0);
}

int main() {
  exact<<<1, 1>>>(-2.5f, 7.0f);
  cudaDeviceSynchronize();
}
