// Cooperative groups: shuffles and votes count lanes from the start of their tile.

#include <cooperative_groups.h>

#include "../show.cuh"

namespace cg = cooperative_groups;

template <unsigned Size>
__global__ void tiles(int* out) {
  const cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(cg::this_thread_block());
  const int t = threadIdx.x;
  out[t] = 1000 * tile.meta_group_size() + 100 * tile.meta_group_rank() + tile.thread_rank();
  out[64 + t] = tile.shfl(t, 1);
  out[128 + t] = tile.shfl_down(t, 2);
  out[192 + t] = tile.shfl_up(t, 1);
  out[256 + t] = tile.shfl_xor(t, 3);
  tile.sync();
  out[320 + t] = tile.ballot(t % 3 == 0);
  const bool any = tile.any(t == 33);
  const bool all = tile.all(t < 34);
  out[384 + t] = 10 * any + all;
}

int main() {
  const char* labels[] = {"ranks", "shfl", "down", "up", "xor", "ballot", "any and all"};
  int* out = device_array<int>(448);
  tiles<4><<<1, 64>>>(out);
  for (int row = 0; row < 7; ++row) show_device(labels[row], out + 64 * row + 24, 16);
  tiles<32><<<1, 64>>>(out);
  for (int row = 0; row < 7; ++row) show_device(labels[row], out + 64 * row + 24, 16);
  cudaFree(out);
}
