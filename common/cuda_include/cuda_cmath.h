// What NVIDIA's first examples take from libcu++. Programs include it as <cuda/cmath>.
#pragma once

#include <type_traits>

namespace cuda {

template <typename T, typename U>
constexpr std::common_type_t<T, U> ceil_div(T dividend, U divisor) {
  return dividend / divisor + (dividend % divisor == 0 ? 0 : 1);
}

template <typename T, typename U>
constexpr std::common_type_t<T, U> round_up(T value, U unit) {
  return ceil_div(value, unit) * unit;
}

template <typename T, typename U>
constexpr std::common_type_t<T, U> round_down(T value, U unit) {
  return value / unit * unit;
}

}  // namespace cuda
