// Static and dynamic shared memory together may not pass the kernel's limit.

#include "../show.cuh"

__global__ void plain(int*) {}

__global__ void with_static(int* out) {
  __shared__ int kilobyte[256];
  kilobyte[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = kilobyte[255 - threadIdx.x];
}

cudaError_t launch(void (*kernel)(int*), size_t bytes, int* out) {
  kernel<<<1, 256, bytes>>>(out);
  return cudaGetLastError();
}

int main() {
  const cudaFuncAttribute limit = cudaFuncAttributeMaxDynamicSharedMemorySize;
  int* out = device_array<int>(256);
  SHOW(launch(plain, 48 * 1024, out));
  SHOW(launch(plain, 48 * 1024 + 1, out));
  SHOW(launch(with_static, 47 * 1024, out));
  SHOW(launch(with_static, 48 * 1024, out));
  SHOW(cudaFuncSetAttribute(plain, limit, 1 << 20));
  SHOW(cudaGetLastError());
  SHOW(cudaFuncSetAttribute(plain, limit, 60 * 1024));
  SHOW(launch(plain, 60 * 1024, out));
  SHOW(launch(plain, 61 * 1024, out));
  SHOW(launch(with_static, 60 * 1024, out));
  show_device("out", out, 4);
  cudaFree(out);
}
