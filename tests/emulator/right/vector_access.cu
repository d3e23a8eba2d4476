// Vector loads and stores over plain arrays, with operators that the program defines.

#include "../show.cuh"

__device__ float4 operator+(float4 a, float4 b) {
  return make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

__global__ void add_reversed(float* values, float4 offset) {
  float4* quads = reinterpret_cast<float4*>(values);
  const float4 quad = quads[threadIdx.x];
  quads[threadIdx.x] = float4{quad.w, quad.z, quad.y, quad.x} + offset;
}

__global__ void brighten(uchar4* pixels, int2 gain) {
  const uchar4 pixel = pixels[threadIdx.x];
  const int3 bright = make_int3(pixel.x * gain.x, pixel.y * gain.y, pixel.z);
  pixels[threadIdx.x] = make_uchar4(bright.x, min(bright.y, 255), bright.z, 255);
}

int main() {
  float* values = device_array<float>(12, 0, 1);
  add_reversed<<<1, 3>>>(values, make_float4(0.5f, 0, 100, -1));
  show_device("values", values, 12);
  unsigned char* bytes = device_array<unsigned char>(12, 0, 20);
  brighten<<<1, 3>>>(reinterpret_cast<uchar4*>(bytes), make_int2(2, 3));
  show_device("bytes", bytes, 12);
  cudaFree(values);
  cudaFree(bytes);
}
