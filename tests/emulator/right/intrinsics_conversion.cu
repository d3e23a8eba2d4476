// Conversions in each rounding mode, which saturate, and reinterpretations of bits.

#include "../show.cuh"

__global__ void to_integer(float x) {
  printf("%g: int %d %d %d %d", x, __float2int_rn(x), __float2int_rz(x), __float2int_ru(x),
         __float2int_rd(x));
  printf(", unsigned %u %u", __float2uint_rn(x), __float2uint_rz(x));
  printf(", long long %lld, from double %d", __float2ll_rn(x), __double2int_rn(x));
  printf(", saturated %g, bits %x\n", __saturatef(x), __float_as_uint(x));
}

__global__ void to_float(int odd, double tenth) {
  SHOW(__int2float_rn(odd));
  SHOW(__int2float_rz(odd));
  SHOW(__int2float_ru(-odd));
  SHOW(__int2float_rd(-odd));
  SHOW(__uint2float_rn(odd));
  SHOW(__double2float_rn(tenth));
  SHOW(__double2float_rz(tenth));
  SHOW(__float_as_int(-1.0f));
  SHOW(__int_as_float(0x40490fdb));
  SHOW(__uint_as_float(0x7f800000));
  SHOW(__double_as_longlong(tenth));
  SHOW(__longlong_as_double(0x4004000000000000));
  SHOW(__hiloint2double(__double2hiint(tenth), __double2loint(tenth)));
}

int main() {
  const float inputs[] = {0.5f, 1.5f, 2.5f, -2.5f, 0.75f, -0.25f, 3e9f, -3e9f, 1e20f};
  for (const float x : inputs) to_integer<<<1, 1>>>(x);
  to_float<<<1, 1>>>((1 << 24) + 3, 0.1);
  cudaDeviceSynchronize();
}
