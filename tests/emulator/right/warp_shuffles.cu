// The four shuffles at several widths, with sources that lie outside the segment.

#include "../show.cuh"

constexpr unsigned warp = 0xffffffff;

__global__ void shuffle(int* out, int width) {
  const int lane = threadIdx.x, value = 100 + lane;
  out[lane] = __shfl_sync(warp, value, 5, width);
  out[32 + lane] = __shfl_sync(warp, value, lane + 3, width);
  out[64 + lane] = __shfl_up_sync(warp, value, 3, width);
  out[96 + lane] = __shfl_down_sync(warp, value, 3, width);
  out[128 + lane] = __shfl_xor_sync(warp, value, 1, width);
  out[160 + lane] = __shfl_xor_sync(warp, value, 8, width);
}

int main() {
  const char* labels[] = {"lane 5", "lane + 3", "up 3", "down 3", "xor 1", "xor 8"};
  int* out = device_array<int>(192);
  for (int width = 32; width >= 2; width /= 4) {
    SHOW(width);
    shuffle<<<1, 32>>>(out, width);
    for (int row = 0; row < 6; ++row) show_device(labels[row], out + 32 * row, 32);
  }
  cudaFree(out);
}
