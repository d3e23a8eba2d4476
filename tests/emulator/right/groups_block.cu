// Cooperative groups: a block's ranks and barrier, also through the general thread_group.

#include <cooperative_groups.h>

#include "../show.cuh"

namespace cg = cooperative_groups;

__device__ int sum(cg::thread_group group, int* scratch, int value) {
  const int rank = group.thread_rank();
  for (int half = group.size() / 2; half > 0; half /= 2) {
    scratch[rank] = value;
    group.sync();
    if (rank < half) value += scratch[rank + half];
    cg::sync(group);
  }
  return value;
}

__global__ void sums(int* out) {
  __shared__ int scratch[64];
  const cg::thread_block block = cg::this_thread_block();
  const int rank = block.thread_rank();
  int* row = out + 7 * block.group_index().x;
  const int whole = sum(block, scratch, rank + blockIdx.x);
  if (rank == 0) row[0] = whole;
  if (rank == 43) row[1] = 10 * block.thread_index().y + block.thread_index().x;
  if (rank == 1) row[2] = 100 * block.num_threads() + block.group_dim().y;
  block.sync();
  const cg::thread_group tile = cg::tiled_partition(block, 16);
  const int part = sum(tile, scratch + rank / 16 * 16, rank);
  if (tile.thread_rank() == 0) row[3 + rank / 16] = part;
}

int main() {
  int* out = device_array<int>(14);
  sums<<<2, dim3(8, 8)>>>(out);
  show_device("block 0", out, 7);
  show_device("block 1", out + 7, 7);
  cudaFree(out);
}
