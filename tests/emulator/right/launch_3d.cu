// The built-in indices and sizes in two and three dimensions.

#include "../show.cuh"

__global__ void locate(int* places) {
  const uint3 t = threadIdx, b = blockIdx;
  const dim3 size = blockDim;
  const int block = (b.z * gridDim.y + b.y) * gridDim.x + b.x;
  const int thread = (t.z * size.y + t.y) * size.x + t.x;
  places[block * size.x * size.y * size.z + thread] =
      b.z * 100000 + b.y * 10000 + b.x * 1000 + t.z * 100 + t.y * 10 + t.x;
  if (block == 0 && thread == 0) {
    printf("grid %u %u %u, block %u %u %u, warp %d\n", gridDim.x, gridDim.y, gridDim.z, size.x,
           size.y, size.z, warpSize);
  }
}

int main() {
  int* places = device_array<int>(144);
  locate<<<dim3(2, 3), dim3(4, 2)>>>(places);
  cudaDeviceSynchronize();
  show_device("2D", places, 48);
  locate<<<dim3{2, 2, 3}, dim3{3, 2, 2}>>>(places);
  cudaDeviceSynchronize();
  show_device("3D", places, 144);
  cudaFree(places);
}
