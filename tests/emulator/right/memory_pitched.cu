// Pitched memory, with two-dimensional copies and memsets of whole and partial rows.

#include "../show.cuh"

__global__ void add_row(char* base, size_t pitch) {
  reinterpret_cast<int*>(base + threadIdx.y * pitch)[threadIdx.x] += 100 * threadIdx.y;
}

int main() {
  int host[4][5];
  for (int i = 0; i < 20; ++i) host[i / 5][i % 5] = i;
  const size_t row = sizeof host[0];
  char* base = nullptr;
  size_t pitch = 0;
  SHOW(cudaMallocPitch(&base, &pitch, row, 4));
  SHOW(pitch > row && pitch % 32 == 0);
  SHOW(cudaMemcpy2D(base, pitch, host, row, row, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemset2D(base + pitch + sizeof(int), pitch, 0, 3 * sizeof(int), 2));
  add_row<<<1, dim3(5, 4)>>>(base, pitch);
  SHOW(cudaMemcpy2D(host, row, base, pitch, row, 4, cudaMemcpyDeviceToHost));
  for (const int* values : host) show("row", values, 5);
  int* column = device_array<int>(4);
  SHOW(cudaMemcpy2DAsync(column, 4, base + 16, pitch, 4, 4, cudaMemcpyDeviceToDevice));
  show_device("last column", column, 4);
  cudaFree(column);
  cudaFree(base);
}
