// Shuffles of every width of number, in the two warps of a three-dimensional block.

#include "../show.cuh"

template <typename T>
__global__ void warp_sums(T* values, T unit) {
  const int t = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  T sum = values[t] * unit;
  for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_xor_sync(~0u, sum, distance);
  values[t] = sum;
}

template <typename T>
void run(const char* label, T unit) {
  T* values = device_array<T>(64, 0, 1);
  warp_sums<<<1, dim3(4, 4, 4)>>>(values, unit);
  show_device(label, values + 30, 4);
  cudaFree(values);
}

int main() {
  run("short", short{3});
  run("unsigned", 1u << 21);
  run("long", -(1L << 33));
  run("unsigned long long", 1ULL << 50);
  run("float", 0.25f);
  run("double", 1 + 0x1p-30);
}
