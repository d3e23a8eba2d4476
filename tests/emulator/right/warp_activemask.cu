// __activemask in whole and partial warps, and as the mask of an atomic that one lane does for all.

#include "../show.cuh"

__global__ void masks(unsigned* out) { out[threadIdx.x] = __activemask(); }

// The count is right however the lanes happen to be grouped.
__global__ void count_thirds(unsigned* count) {
  if (threadIdx.x % 3 != 0) return;
  const unsigned mask = __activemask();
  if (threadIdx.x % 32 == __ffs(mask) - 1) atomicAdd(count, __popc(mask));
}

int main() {
  unsigned* out = device_array<unsigned>(38);
  masks<<<1, 37>>>(out);
  show_device("masks", out + 30, 7);
  count_thirds<<<2, 100>>>(out + 37);
  show_device("count", out + 37, 1);
  cudaFree(out);
}
