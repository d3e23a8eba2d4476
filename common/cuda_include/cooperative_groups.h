// Cooperative groups within a block: the block itself, and groups of lanes of one warp.
#pragma once

#include "cuda_runtime.h"

namespace cooperative_groups {

class thread_group {
 public:
  thread_group() = default;
  explicit thread_group(unsigned lanes) : lanes_(lanes) {}

  unsigned size() const {
    return lanes_ == 0 ? blockDim.x * blockDim.y * blockDim.z : count(lanes_);
  }
  unsigned num_threads() const { return size(); }

  unsigned thread_rank() const {
    if (lanes_ != 0) return count(lanes_ & ((1U << __emulator_lane()) - 1));
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }

  HPCLAB_INLINE void sync(int line = __builtin_LINE()) const {
    lanes_ == 0 ? __syncthreads(line) : __syncwarp(lanes_);
  }

 protected:
  static unsigned count(unsigned lanes) { return static_cast<unsigned>(__popc(lanes)); }
  unsigned lanes_ = 0;  // none stand for the whole block
};

class thread_block : public thread_group {
 public:
  static dim3 group_index() { return blockIdx; }
  static dim3 thread_index() { return threadIdx; }
  static dim3 group_dim() { return blockDim; }
  static dim3 dim_threads() { return blockDim; }
};

class coalesced_group : public thread_group {
 public:
  explicit coalesced_group(unsigned lanes, unsigned rank = 0, unsigned groups = 1)
      : thread_group(lanes), rank_(rank), groups_(groups) {}

  unsigned meta_group_rank() const { return rank_; }
  unsigned meta_group_size() const { return groups_; }

  // Any plain type travels, a word at a time.
  template <typename T>
  HPCLAB_INLINE T shfl(T value, unsigned rank) const {
    unsigned words[(sizeof(T) + 3) / 4] = {};
    memcpy(words, &value, sizeof(T));
    for (unsigned& word : words) word = __emulator::read_lane(lanes_, word, lane_of(rank % size()));
    memcpy(&value, words, sizeof(T));
    return value;
  }

  template <typename T>
  HPCLAB_INLINE T shfl_up(T value, unsigned delta) const {
    return shfl_or_keep(value, thread_rank() - delta);
  }

  template <typename T>
  HPCLAB_INLINE T shfl_down(T value, unsigned delta) const {
    return shfl_or_keep(value, thread_rank() + delta);
  }

  template <typename T>
  HPCLAB_INLINE T shfl_xor(T value, unsigned flipped) const {
    return shfl_or_keep(value, thread_rank() ^ flipped);
  }

  HPCLAB_INLINE int any(int vote) const { return __any_sync(lanes_, vote); }
  HPCLAB_INLINE int all(int vote) const { return __all_sync(lanes_, vote); }
  HPCLAB_INLINE unsigned ballot(int vote) const { return by_rank(__ballot_sync(lanes_, vote)); }

  template <typename T>
  HPCLAB_INLINE unsigned match_any(T value) const {
    return by_rank(__match_any_sync(lanes_, value));
  }

  template <typename T>
  HPCLAB_INLINE unsigned match_all(T value, int& all_equal) const {
    return by_rank(__match_all_sync(lanes_, value, &all_equal));
  }

 private:
  unsigned lane_of(unsigned rank) const {
    unsigned rest = lanes_;
    for (; rank > 0; --rank) rest &= rest - 1;
    return static_cast<unsigned>(__builtin_ctz(rest));
  }

  unsigned by_rank(unsigned lanes) const {
    unsigned ranks = 0;
    for (unsigned rank = 0; rank < size(); ++rank) ranks |= (lanes >> lane_of(rank) & 1) << rank;
    return ranks;
  }

  template <typename T>
  HPCLAB_INLINE T shfl_or_keep(T value, unsigned rank) const {
    return shfl(value, rank < size() ? rank : thread_rank());
  }

  unsigned rank_;
  unsigned groups_;
};

inline thread_block this_thread_block() { return {}; }

HPCLAB_INLINE coalesced_group coalesced_threads(int line = __builtin_LINE()) {
  return coalesced_group(__activemask(line));
}

inline coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  const unsigned lanes = ~0U >> (32 - size) << __emulator::segment_start(static_cast<int>(size));
  return coalesced_group(lanes, parent.thread_rank() / size, (parent.size() + size - 1) / size);
}

template <unsigned threads, typename Parent = void>
class thread_block_tile : public coalesced_group {
  static_assert(threads <= 32, "not emulated: a tile of more than 32 threads");

 public:
  thread_block_tile(const coalesced_group& tile) : coalesced_group(tile) {}
  static constexpr unsigned size() { return threads; }
  static constexpr unsigned num_threads() { return threads; }
};

template <unsigned threads>
thread_block_tile<threads> tiled_partition(const thread_group& parent) {
  return tiled_partition(parent, threads);
}

inline thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }

HPCLAB_INLINE void sync(const thread_group& group, int line = __builtin_LINE()) {
  group.sync(line);
}

}  // namespace cooperative_groups
