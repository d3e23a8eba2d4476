// Reductions and scans over a tile. Programs include it as <cooperative_groups/reduce.h>.
#pragma once

#include "cooperative_groups.h"

namespace cooperative_groups {

#define HPCLAB_OPERATOR(name, result)               \
  template <typename T>                             \
  struct name {                                     \
    T operator()(T a, T b) const { return result; } \
  };

HPCLAB_OPERATOR(plus, a + b)
HPCLAB_OPERATOR(less, b < a ? b : a)
HPCLAB_OPERATOR(greater, a < b ? b : a)
HPCLAB_OPERATOR(bit_and, (a & b))
HPCLAB_OPERATOR(bit_or, a | b)
HPCLAB_OPERATOR(bit_xor, a ^ b)
#undef HPCLAB_OPERATOR

template <typename T, typename Combine = plus<T>>
HPCLAB_INLINE T inclusive_scan(const coalesced_group& group, T value, Combine combine = {}) {
  for (unsigned delta = 1; delta < group.size(); delta *= 2) {
    const T before = group.shfl_up(value, delta);
    if (group.thread_rank() >= delta) value = combine(before, value);
  }
  return value;
}

template <typename T, typename Combine = plus<T>>
HPCLAB_INLINE T exclusive_scan(const coalesced_group& group, T value, Combine combine = {}) {
  const T before = group.shfl_up(inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? T() : before;
}

template <typename T, typename Combine>
HPCLAB_INLINE T reduce(const coalesced_group& group, T value, Combine combine) {
  return group.shfl(inclusive_scan(group, value, combine), group.size() - 1);
}

}  // namespace cooperative_groups
