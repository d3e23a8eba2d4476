// Barriers, and what the threads of a warp do together. Each of those is one meeting, to which
// every lane brings a value.
#pragma once

#include <type_traits>

#include "emulator_calls.h"

// A diagnosis then finds the caller's line without a stack.
#define HPCLAB_INLINE [[gnu::always_inline]] inline

HPCLAB_INLINE void __syncthreads(int line = __builtin_LINE()) { __emulator_barrier(0, line); }

HPCLAB_INLINE int __syncthreads_count(int vote, int line = __builtin_LINE()) {
  return __emulator_barrier(vote, line).yes;
}

HPCLAB_INLINE int __syncthreads_and(int vote, int line = __builtin_LINE()) {
  return __emulator_barrier(vote, line).no == 0 ? 1 : 0;
}

HPCLAB_INLINE int __syncthreads_or(int vote, int line = __builtin_LINE()) {
  return __emulator_barrier(vote, line).yes > 0 ? 1 : 0;
}

HPCLAB_INLINE void __syncwarp(unsigned mask = ~0U) { __emulator_meet(mask, 0); }

HPCLAB_INLINE unsigned __activemask(int line = __builtin_LINE()) {
  return __emulator_active_lanes(line);
}

namespace __emulator {

template <typename To, typename From>
HPCLAB_INLINE To bits_as(From from) {
  union {
    unsigned long long cleared = 0;
    From from;
    To to;
  } both;
  both.from = from;
  return both.to;
}

// CUDA has overloads from int upwards, so that a short or a bool travels as an int.
template <typename T>
using Promoted = decltype(+T());

template <typename T>
HPCLAB_INLINE const Lanes& meet(unsigned mask, T value) {
  return *__emulator_meet(mask, bits_as<unsigned long long>(value));
}

template <typename T>
HPCLAB_INLINE T read_lane(unsigned mask, T value, unsigned lane) {
  const Lanes& lanes = meet(mask, value);
  if ((lanes.present >> lane & 1) != 0) return bits_as<T>(lanes.values[lane]);
  __emulator_absent_lane(lane);
  return T();
}

// A warp is cut into segments of `width` lanes.
inline unsigned segment_start(int width) {
  return __emulator_lane() & ~static_cast<unsigned>(width - 1);
}

inline unsigned segment_end(int width) {
  return segment_start(width) + static_cast<unsigned>(width);
}

template <typename T>
HPCLAB_INLINE unsigned lanes_with(unsigned mask, T own, T wanted) {
  const Lanes& lanes = meet(mask, own);
  unsigned found = 0;
  for (unsigned lane = 0; lane < 32; ++lane) {
    if (lanes.values[lane] == bits_as<unsigned long long>(wanted)) found |= 1U << lane;
  }
  return found & lanes.present;
}

template <typename T, typename Combine>
HPCLAB_INLINE T fold(unsigned mask, T value, Combine combine) {
  const Lanes& lanes = meet(mask, value);
  for (unsigned rest = lanes.present & ~(1U << __emulator_lane()); rest != 0; rest &= rest - 1) {
    value = combine(value, bits_as<T>(lanes.values[__builtin_ctz(rest)]));
  }
  return value;
}

}  // namespace __emulator

template <typename T>
HPCLAB_INLINE __emulator::Promoted<T> __shfl_sync(unsigned mask, T value, int lane,
                                                  int width = 32) {
  const auto offset = static_cast<unsigned>(lane & (width - 1));
  return __emulator::read_lane(mask, +value, __emulator::segment_start(width) + offset);
}

template <typename T>
HPCLAB_INLINE __emulator::Promoted<T> __shfl_up_sync(unsigned mask, T value, unsigned delta,
                                                     int width = 32) {
  const unsigned own = __emulator_lane();
  const bool is_inside = own >= __emulator::segment_start(width) + delta % 32;
  return __emulator::read_lane(mask, +value, is_inside ? own - delta % 32 : own);
}

template <typename T>
HPCLAB_INLINE __emulator::Promoted<T> __shfl_down_sync(unsigned mask, T value, unsigned delta,
                                                       int width = 32) {
  const unsigned own = __emulator_lane();
  const unsigned lane = own + delta % 32;
  return __emulator::read_lane(mask, +value, lane < __emulator::segment_end(width) ? lane : own);
}

template <typename T>
HPCLAB_INLINE __emulator::Promoted<T> __shfl_xor_sync(unsigned mask, T value, int flipped,
                                                      int width = 32) {
  const unsigned own = __emulator_lane();
  const unsigned lane = own ^ static_cast<unsigned>(flipped & 31);
  return __emulator::read_lane(mask, +value, lane < __emulator::segment_end(width) ? lane : own);
}

HPCLAB_INLINE unsigned __ballot_sync(unsigned mask, int vote) {
  return __emulator::lanes_with(mask, vote != 0, true);
}

HPCLAB_INLINE int __any_sync(unsigned mask, int vote) {
  return __ballot_sync(mask, vote) != 0 ? 1 : 0;
}

HPCLAB_INLINE int __all_sync(unsigned mask, int vote) {
  return __emulator::lanes_with(mask, vote != 0, false) == 0 ? 1 : 0;
}

HPCLAB_INLINE int __uni_sync(unsigned mask, int vote) {
  return __emulator::lanes_with(mask, vote != 0, vote == 0) == 0 ? 1 : 0;
}

template <typename T>
HPCLAB_INLINE unsigned __match_any_sync(unsigned mask, T value) {
  return __emulator::lanes_with(mask, +value, +value);
}

template <typename T>
HPCLAB_INLINE unsigned __match_all_sync(unsigned mask, T value, int* all_equal) {
  const unsigned present = __ballot_sync(mask, 1);
  *all_equal = __match_any_sync(mask, value) == present ? 1 : 0;
  return *all_equal != 0 ? present : 0;
}

#define HPCLAB_REDUCE(name, T, result)                                     \
  HPCLAB_INLINE T __reduce_##name##_sync(unsigned mask, T value) {         \
    return __emulator::fold(mask, value, [](T a, T b) { return result; }); \
  }

HPCLAB_REDUCE(add, int, a + b)
HPCLAB_REDUCE(min, int, b < a ? b : a)
HPCLAB_REDUCE(max, int, a < b ? b : a)
HPCLAB_REDUCE(add, unsigned, a + b)
HPCLAB_REDUCE(min, unsigned, b < a ? b : a)
HPCLAB_REDUCE(max, unsigned, a < b ? b : a)
HPCLAB_REDUCE(and, unsigned, (a & b))
HPCLAB_REDUCE(or, unsigned, a | b)
HPCLAB_REDUCE(xor, unsigned, a ^ b)
#undef HPCLAB_REDUCE
