// A transpose through a padded tile, of which each thread moves several cells.

#include "../show.cuh"

constexpr int tile = 8;

__global__ void transpose(const short* in, short* out, int rows, int columns) {
  __shared__ short cells[tile][tile + 1];
  const int left = blockIdx.x * tile, top = blockIdx.y * tile, x = threadIdx.x;
  for (int y = threadIdx.y; y < tile; y += blockDim.y) {
    if (top + y < rows && left + x < columns) cells[y][x] = in[(top + y) * columns + left + x];
  }
  __syncthreads();
  for (int y = threadIdx.y; y < tile; y += blockDim.y) {
    if (left + y < columns && top + x < rows) out[(left + y) * rows + top + x] = cells[x][y];
  }
}

int main() {
  const int rows = 13, columns = 9;
  short* in = device_array<short>(rows * columns, 0, 1);
  short* out = device_array<short>(rows * columns);
  transpose<<<dim3(2, 2), dim3(tile, 2)>>>(in, out, rows, columns);
  for (int row = 0; row < columns; ++row) show_device("row", out + row * rows, rows);
  cudaFree(in);
  cudaFree(out);
}
