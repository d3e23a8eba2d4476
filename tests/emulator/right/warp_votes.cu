// Votes and matches give each warp its own answer.

#include "../show.cuh"

__global__ void vote(unsigned* out) {
  const unsigned t = threadIdx.x, all = 0xffffffff;
  int same = 0;
  out[t] = __ballot_sync(all, t % 3 == 0);
  out[64 + t] = __all_sync(all, t < 40) != 0;
  out[128 + t] = __any_sync(all, t == 40) != 0;
  out[192 + t] = __uni_sync(all, t > 40) != 0;
  out[256 + t] = __match_any_sync(all, t / 5);
  out[320 + t] = __match_any_sync(all, (t % 2) * 0.5);
  out[384 + t] = __match_all_sync(all, t / 40, &same);
  out[448 + t] = same != 0;
}

int main() {
  const char* labels[] = {"ballot",           "all",       "any",          "uni", "match any",
                          "match any double", "match all", "its predicate"};
  unsigned* out = device_array<unsigned>(512);
  vote<<<1, 64>>>(out);
  for (int row = 0; row < 8; ++row) show_device(labels[row], out + 64 * row + 28, 8);
  cudaFree(out);
}
