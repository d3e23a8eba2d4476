// The reductions over a warp or part of one, which need compute capability 8.0.

#include "../show.cuh"

__global__ void reduce(long long* out, unsigned mask) {
  const unsigned lane = threadIdx.x;
  if ((mask >> lane & 1) == 0) return;
  const int value = 3 * int(lane) - 20;
  const long long results[] = {__reduce_add_sync(mask, value),
                               __reduce_min_sync(mask, value),
                               __reduce_max_sync(mask, value),
                               __reduce_min_sync(mask, unsigned(value)),
                               __reduce_max_sync(mask, unsigned(value)),
                               __reduce_and_sync(mask, lane | 64),
                               __reduce_or_sync(mask, lane),
                               __reduce_xor_sync(mask, lane * lane)};
  if (lane < 8) out[lane] = results[lane];
}

int main() {
  long long* out = device_array<long long>(8);
  reduce<<<1, 32>>>(out, 0xffffffff);
  show_device("whole warp", out, 8);
  reduce<<<1, 32>>>(out, 0x000010ff);
  show_device("nine lanes", out, 8);
  cudaFree(out);
}
