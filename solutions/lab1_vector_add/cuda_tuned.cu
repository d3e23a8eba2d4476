// c = a + b from host memory to host memory, as fast as the bus allows.
//
// Nearly all of the plain program's time is copying. The GPU can reach only pinned host memory, so
// cudaMemcpy first moves the data into a pinned buffer, on one thread, and that is the bottleneck.
// Here many threads do the staging, chunk by chunk, while the GPU works on earlier chunks. The bus
// then carries inputs up and results down at the same time.

#include <cuda_runtime.h>
#include <omp.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "vector_add.hpp"

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

// TODO 1: Write a kernel in which each thread adds four floats with 16-byte loads.
// >>> solution
// Each buffer is a whole number of float4s, so the last few floats need no code of their own.
__global__ void add_wide(const float4* __restrict__ a, const float4* __restrict__ b,
                         float4* __restrict__ c, std::size_t quads) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= quads) return;
  const float4 x = a[i];
  const float4 y = b[i];
  c[i] = make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
}

void launch_add(const float4* a, const float4* b, float4* c, std::size_t n, cudaStream_t stream) {
  constexpr unsigned threads = 256;
  const std::size_t quads = (n + 3) / 4;
  const auto blocks = static_cast<unsigned>((quads + threads - 1) / threads);
  add_wide<<<blocks, threads, 0, stream>>>(a, b, c, quads);
  check(cudaGetLastError());
}
// <<< solution

// TODO 2: Give each host thread a few pinned buffers, each with its own stream. Pinning is slow,
//         so keep them from one call to the next.
// >>> solution
#ifdef __SSE2__
#include <emmintrin.h>
#endif

constexpr std::size_t largest_chunk = 1 << 17;  // floats: long enough to hide a launch
constexpr std::size_t smallest_chunk = 1 << 14;
constexpr std::size_t slots_in_thread = 2;  // one being filled, and one with the GPU
constexpr int most_threads = 16;            // enough to fill PCIe 5

// An ordinary store first reads the line that it is about to replace. A streaming store does not,
// which spares the host's memory a quarter of its traffic and leaves the slots in the cache.
void copy_past_cache(float* to, const float* from, std::size_t n) {
  std::size_t i = 0;
#ifdef __SSE2__
  if (reinterpret_cast<std::uintptr_t>(to) % sizeof(__m128) == 0) {
    for (; i + 4 <= n; i += 4) _mm_stream_ps(to + i, _mm_loadu_ps(from + i));
    _mm_sfence();
  }
#endif
  std::copy(from + i, from + n, to + i);
}

// Pinned room for one chunk of a, b and c. The kernel reads and writes it straight over the bus,
// so a chunk costs one launch and no copy calls.
class Slot {
 public:
  Slot() {
    check(cudaMallocHost(&a_, 3 * largest_chunk * sizeof(float)));
    b_ = a_ + largest_chunk / 4;
    c_ = b_ + largest_chunk / 4;
    check(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
  }
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() {
    cudaStreamDestroy(stream_);
    cudaFreeHost(a_);
  }

  void start(const float* a, const float* b, float* c, std::size_t n) {
    destination_ = c;
    length_ = n;
    std::memcpy(a_, a, n * sizeof(float));
    std::memcpy(b_, b, n * sizeof(float));
    launch_add(a_, b_, c_, n, stream_);
  }

  // Delivers the chunk that this slot holds, if it holds one.
  void finish() {
    if (length_ == 0) return;
    check(cudaStreamSynchronize(stream_));
    copy_past_cache(destination_, reinterpret_cast<const float*>(c_), length_);
    length_ = 0;
  }

 private:
  float4* a_ = nullptr;
  float4* b_ = nullptr;
  float4* c_ = nullptr;
  cudaStream_t stream_ = nullptr;
  float* destination_ = nullptr;
  std::size_t length_ = 0;
};

// Chunks shrink towards the end, so that little is left to deliver when the bus falls idle.
std::size_t chunk_length(std::size_t remaining, std::size_t threads) {
  const std::size_t even_share = remaining / (threads * slots_in_thread) / 1024 * 1024;
  return std::clamp(even_share, smallest_chunk, largest_chunk);
}
// <<< solution

Timings vector_add(const float* a, const float* b, float* c, std::size_t n) {
  // TODO 3: Let several OpenMP threads take chunks in turn. Each stages its next chunk while the
  //         GPU adds the ones before. The phases overlap, so there are no timings to return.
  // >>> solution
  const auto threads = static_cast<std::size_t>(std::min(omp_get_max_threads(), most_threads));
  std::atomic<std::size_t> taken = 0;
#pragma omp parallel num_threads(threads) if (n > smallest_chunk)
  {
    thread_local std::array<Slot, slots_in_thread> slots;
    std::size_t turn = 0;
    for (;; ++turn) {
      Slot& slot = slots[turn % slots.size()];
      slot.finish();
      const std::size_t length = chunk_length(n - std::min(taken.load(), n), threads);
      const std::size_t start = taken.fetch_add(length);
      if (start >= n) break;
      slot.start(a + start, b + start, c + start, std::min(length, n - start));
    }
    for (std::size_t i = 1; i < slots.size(); ++i) slots[(turn + i) % slots.size()].finish();
  }
  // <<< solution
  return {};
}
