// A tiled matrix product whose three sizes differ, and are no multiples of the tile.

#include "../show.cuh"

constexpr int tile = 8;

__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float a_tile[tile][tile], b_tile[tile][tile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * tile + y, column = blockIdx.x * tile + x;
  float sum = 0;
  for (int start = 0; start < k; start += tile) {
    a_tile[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
    b_tile[y][x] = column < n && start + y < k ? b[(start + y) * n + column] : 0;
    __syncthreads();
    for (int i = 0; i < tile; ++i) sum += a_tile[y][i] * b_tile[i][x];
    __syncthreads();
  }
  if (row < m && column < n) c[row * n + column] = sum;
}

int main() {
  const int m = 9, n = 11, k = 17;
  float* a = device_array<float>(m * k, -70, 1);
  float* b = device_array<float>(k * n, 90, -1);
  float* c = device_array<float>(m * n);
  multiply<<<dim3(2, 2), dim3(tile, tile)>>>(a, b, c, m, n, k);
  for (int row = 0; row < m; ++row) show_device("row", c + row * n, n);
  cudaFree(a);
  cudaFree(b);
  cudaFree(c);
}
