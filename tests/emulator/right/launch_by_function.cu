// cudaLaunchKernel, which copies the arguments at the call.

#include "../show.cuh"

__global__ void affine(float* values, char factor, double offset) {
  float& value = values[blockIdx.x * blockDim.x + threadIdx.x];
  value = value * factor + offset;
}

template <typename T>
__global__ void reverse(T* values) {
  extern __shared__ float staged[];
  staged[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

int main() {
  float* values = device_array<float>(8, 0, 1);
  char factor = 3;
  double offset = 0.5;
  void* arguments[] = {&values, &factor, &offset};
  SHOW(cudaLaunchKernel((const void*)affine, dim3(2), dim3(4), arguments, 0, nullptr));
  factor = 2;
  SHOW(cudaLaunchKernel(affine, dim3(1), dim3(4), arguments));
  factor = 0;
  SHOW(cudaLaunchKernel((void*)reverse<float>, 1, 8, arguments, 8 * sizeof(float), nullptr));
  show_device("values", values, 8);
  cudaFree(values);
}
