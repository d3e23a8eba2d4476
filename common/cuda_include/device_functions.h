// Integer intrinsics, conversions, and loads and stores with cache hints.
#pragma once

#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#include <limits>

#include "device_warp_functions.h"

namespace __emulator {

using u64 = unsigned long long;
__extension__ using i128 = __int128;
__extension__ using u128 = unsigned __int128;

inline u64 joined(unsigned low, unsigned high) { return u64{high} << 32 | low; }

// A GPU clamps where C++ leaves the result undefined.
template <typename T>
T clamped(double whole) {
  using Range = std::numeric_limits<T>;
  if (whole != whole) return 0;
  if (whole <= static_cast<double>(Range::min())) return Range::min();
  return whole >= static_cast<double>(Range::max()) ? Range::max() : static_cast<T>(whole);
}

enum Rounding { _rz = FE_TOWARDZERO, _ru = FE_UPWARD, _rd = FE_DOWNWARD };

// Opaque to the compiler, which would otherwise move the arithmetic past a change of mode.
template <typename Compute, typename... Operands>
[[gnu::noipa]] auto apply(Compute compute, Operands... operands) {
  return compute(operands...);
}

template <typename Compute, typename... Operands>
auto rounded(int mode, Compute compute, Operands... operands) {
  const int usual = fegetround();
  fesetround(mode);
  const auto result = __emulator::apply(compute, operands...);
  fesetround(usual);
  return result;
}

// In a kernel, printf returns the number of its arguments.
template <typename... Arguments>
int print(const char* format, Arguments... arguments) {
  printf(format, arguments..., 0);
  return sizeof...(arguments);
}

}  // namespace __emulator

// NAME_rn, NAME_rz, NAME_ru and NAME_rd, which round to nearest, to zero, up and down.
#define HPCLAB_ROUNDED(name, mode, To, parameters, ...)                   \
  inline To name##mode parameters {                                       \
    return __emulator::rounded(__emulator::mode, name##_rn, __VA_ARGS__); \
  }

#define HPCLAB_ROUNDINGS(name, To, parameters, result, ...) \
  inline To name##_rn parameters { return result; }         \
  HPCLAB_ROUNDED(name, _rz, To, parameters, __VA_ARGS__)    \
  HPCLAB_ROUNDED(name, _ru, To, parameters, __VA_ARGS__)    \
  HPCLAB_ROUNDED(name, _rd, To, parameters, __VA_ARGS__)

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __ffsll(long long x) { return __builtin_ffsll(x); }
inline int __clz(int x) { return x == 0 ? 32 : __builtin_clz(static_cast<unsigned>(x)); }

inline int __clzll(long long x) {
  return x == 0 ? 64 : __builtin_clzll(static_cast<unsigned long long>(x));
}

inline unsigned __brev(unsigned x) {
  x = (x & 0x55555555U) << 1 | (x >> 1 & 0x55555555U);
  x = (x & 0x33333333U) << 2 | (x >> 2 & 0x33333333U);
  return __builtin_bswap32((x & 0x0F0F0F0FU) << 4 | (x >> 4 & 0x0F0F0F0FU));
}

inline unsigned long long __brevll(unsigned long long x) {
  return __emulator::joined(__brev(static_cast<unsigned>(x >> 32)),
                            __brev(static_cast<unsigned>(x)));
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  unsigned result = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned byte = selector >> 4 * i & 7;
    result |= static_cast<unsigned>(__emulator::joined(low, high) >> 8 * byte & 0xFF) << 8 * i;
  }
  return result;
}

inline unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(__emulator::joined(low, high) << (shift < 32 ? shift : 32) >> 32);
}

inline unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(__emulator::joined(low, high) >> (shift < 32 ? shift : 32));
}

inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift % 32);
}

inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift % 32);
}

inline int __mul24(int x, int y) {
  const auto low_bits = [](int v) { return ((v & 0xFFFFFF) ^ 0x800000) - 0x800000LL; };
  return static_cast<int>(low_bits(x) * low_bits(y));
}

inline unsigned __umul24(unsigned x, unsigned y) { return (x & 0xFFFFFF) * (y & 0xFFFFFF); }
inline int __mulhi(int x, int y) { return static_cast<int>(1LL * x * y >> 32); }
inline unsigned __umulhi(unsigned x, unsigned y) {
  return static_cast<unsigned>(1ULL * x * y >> 32);
}

inline long long __mul64hi(long long x, long long y) {
  return static_cast<long long>(__emulator::i128{x} * y >> 64);
}

inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return static_cast<unsigned long long>(__emulator::u128{x} * y >> 64);
}

inline int __hadd(int x, int y) { return static_cast<int>((0LL + x + y) >> 1); }
inline int __rhadd(int x, int y) { return static_cast<int>((1LL + x + y) >> 1); }
inline unsigned __uhadd(unsigned x, unsigned y) {
  return static_cast<unsigned>((0LL + x + y) >> 1);
}
inline unsigned __urhadd(unsigned x, unsigned y) {
  return static_cast<unsigned>((1LL + x + y) >> 1);
}
inline unsigned __usad(unsigned x, unsigned y, unsigned z) { return (x < y ? y - x : x - y) + z; }

inline unsigned __sad(int x, int y, unsigned z) {
  return static_cast<unsigned>(__builtin_llabs(0LL + x - y)) + z;
}

#define HPCLAB_BITS(name, From, To) \
  inline To name(From x) { return __emulator::bits_as<To>(x); }

HPCLAB_BITS(__float_as_int, float, int)
HPCLAB_BITS(__float_as_uint, float, unsigned)
HPCLAB_BITS(__int_as_float, int, float)
HPCLAB_BITS(__uint_as_float, unsigned, float)
HPCLAB_BITS(__double_as_longlong, double, long long)
HPCLAB_BITS(__longlong_as_double, long long, double)
#undef HPCLAB_BITS

inline int __double2loint(double x) { return static_cast<int>(__double_as_longlong(x)); }
inline int __double2hiint(double x) { return static_cast<int>(__double_as_longlong(x) >> 32); }

inline double __hiloint2double(int high, int low) {
  return __emulator::bits_as<double>(
      __emulator::joined(static_cast<unsigned>(low), static_cast<unsigned>(high)));
}

#define HPCLAB_CONVERSIONS(Real, name, T)                                              \
  inline T __##Real##2##name##_rn(Real x) { return __emulator::clamped<T>(rint(x)); }  \
  inline T __##Real##2##name##_rz(Real x) { return __emulator::clamped<T>(trunc(x)); } \
  inline T __##Real##2##name##_ru(Real x) { return __emulator::clamped<T>(ceil(x)); }  \
  inline T __##Real##2##name##_rd(Real x) { return __emulator::clamped<T>(floor(x)); } \
  HPCLAB_ROUNDINGS(__##name##2##Real, Real, (T x), static_cast<Real>(x), x)

HPCLAB_CONVERSIONS(float, int, int)
HPCLAB_CONVERSIONS(float, uint, unsigned)
HPCLAB_CONVERSIONS(float, ll, long long)
HPCLAB_CONVERSIONS(float, ull, unsigned long long)
HPCLAB_CONVERSIONS(double, int, int)
HPCLAB_CONVERSIONS(double, uint, unsigned)
HPCLAB_CONVERSIONS(double, ll, long long)
HPCLAB_CONVERSIONS(double, ull, unsigned long long)
#undef HPCLAB_CONVERSIONS

HPCLAB_ROUNDINGS(__double2float, float, (double x), static_cast<float>(x), x)

#define HPCLAB_LOAD(name)                  \
  template <typename T>                    \
  HPCLAB_INLINE T name(const T* address) { \
    return *address;                       \
  }

#define HPCLAB_STORE(name)                                           \
  template <typename T>                                              \
  HPCLAB_INLINE void name(T* address, std::common_type_t<T> value) { \
    *address = value;                                                \
  }

HPCLAB_LOAD(__ldg)
HPCLAB_LOAD(__ldca)
HPCLAB_LOAD(__ldcg)
HPCLAB_LOAD(__ldcs)
HPCLAB_LOAD(__ldlu)
HPCLAB_LOAD(__ldcv)
HPCLAB_STORE(__stwb)
HPCLAB_STORE(__stcg)
HPCLAB_STORE(__stcs)
HPCLAB_STORE(__stwt)
#undef HPCLAB_LOAD
#undef HPCLAB_STORE

// Nanoseconds, since the emulated card claims a clock of 1 GHz.
inline long long clock64() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

#if !__has_builtin(__builtin_assume)
inline void __builtin_assume(bool /*condition*/) {}
#endif
inline void __nanosleep(unsigned /*nanoseconds*/) {}
[[noreturn]] HPCLAB_INLINE void __trap() { __emulator_trap(); }
