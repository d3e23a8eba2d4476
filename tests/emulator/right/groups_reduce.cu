// Cooperative groups: reduce gives its result to every thread of a tile.

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include "../show.cuh"

namespace cg = cooperative_groups;

__global__ void reduce(float* out) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto eight = cg::tiled_partition<8>(warp);
  const int t = threadIdx.x, value = t * 37 % 101;
  out[t] = cg::reduce(warp, value, cg::plus<int>());
  out[64 + t] = cg::reduce(eight, 0.5f * value, cg::plus<float>());
  out[128 + t] = cg::reduce(eight, value, cg::less<int>());
  out[192 + t] = cg::reduce(eight, value, cg::greater<int>());
  out[256 + t] = cg::reduce(eight, value, cg::bit_xor<int>());
  out[320 + t] = cg::reduce(eight, t % 3 + 1, [](int a, int b) { return a * b; });
}

int main() {
  const char* labels[] = {"warp sum", "sum", "least", "greatest", "xor", "product"};
  float* out = device_array<float>(384);
  reduce<<<1, 64>>>(out);
  for (int row = 0; row < 6; ++row) show_device(labels[row], out + 64 * row + 22, 12);
  cudaFree(out);
}
