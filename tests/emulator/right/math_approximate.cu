// Transcendental functions and their fast intrinsics, to four digits.

#include "../show.cuh"

__global__ void approximate(float x) {
  SHOW_ROUGHLY(rsqrtf(x));
  SHOW_ROUGHLY(rsqrt(double(x)));
  SHOW_ROUGHLY(rcbrtf(x));
  SHOW_ROUGHLY(expf(x));
  SHOW_ROUGHLY(exp10f(x));
  SHOW_ROUGHLY(logf(x));
  SHOW_ROUGHLY(powf(x, 2.5f));
  SHOW_ROUGHLY(tanhf(x));
  SHOW_ROUGHLY(atan2f(x, 2));
  SHOW_ROUGHLY(erff(x));
  SHOW_ROUGHLY(normcdff(x));
  SHOW_ROUGHLY(sinpif(x));
  SHOW_ROUGHLY(cospif(x));
  SHOW_ROUGHLY(norm3df(x, 1, 2));
  SHOW_ROUGHLY(__expf(x));
  SHOW_ROUGHLY(__logf(x));
  SHOW_ROUGHLY(__log2f(x));
  SHOW_ROUGHLY(__powf(x, 2.5f));
  SHOW_ROUGHLY(__sinf(x));
  SHOW_ROUGHLY(__cosf(x));
  SHOW_ROUGHLY(__tanf(x));
  SHOW_ROUGHLY(__fdividef(1, x));
  float sine, cosine;
  sincosf(x, &sine, &cosine);
  SHOW_ROUGHLY(sine + cosine);
  __sincosf(x, &sine, &cosine);
  SHOW_ROUGHLY(sine - cosine);
}

int main() {
  approximate<<<1, 1>>>(0.7f);
  cudaDeviceSynchronize();
}
