// What CUDA adds to <math.h>. The fast approximations are computed in full precision.
#pragma once

#include <math.h>
#include <stdlib.h>

#include "device_functions.h"

// glibc declares these names, but does not export them.
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __sincosf sincosf
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf

#define HPCLAB_ARITHMETIC(letter, T)                              \
  HPCLAB_ROUNDINGS(__##letter##add, T, (T x, T y), x + y, x, y)   \
  HPCLAB_ROUNDINGS(__##letter##sub, T, (T x, T y), x - y, x, y)   \
  HPCLAB_ROUNDINGS(__##letter##mul, T, (T x, T y), (x * y), x, y) \
  HPCLAB_ROUNDINGS(__##letter##div, T, (T x, T y), x / y, x, y)   \
  HPCLAB_ROUNDINGS(__##letter##rcp, T, (T x), 1 / x, x)           \
  HPCLAB_ROUNDINGS(__##letter##sqrt, T, (T x), sqrt(x), x)

HPCLAB_ARITHMETIC(f, float)
HPCLAB_ARITHMETIC(d, double)
#undef HPCLAB_ARITHMETIC

HPCLAB_ROUNDINGS(__fmaf, float, (float x, float y, float z), fmaf(x, y, z), x, y, z)
HPCLAB_ROUNDINGS(__fma, double, (double x, double y, double z), fma(x, y, z), x, y, z)

inline float __fdividef(float x, float y) { return x / y; }
inline float fdividef(float x, float y) { return x / y; }
inline float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }

// Each is computed as a double, and has a float version whose name ends in f.
#define HPCLAB_UNARY(name, result)                \
  inline double name(double x) { return result; } \
  inline float name##f(float x) { return static_cast<float>(name(double{x})); }

#if !__GLIBC_PREREQ(2, 41)
HPCLAB_UNARY(sinpi, x == rint(x) ? 0 * x : sin(M_PI * remainder(x, 2)))
HPCLAB_UNARY(cospi, sinpi(0.5 - fabs(remainder(x, 2))))
#endif
#if !__GLIBC_PREREQ(2, 42)
HPCLAB_UNARY(rsqrt, 1 / sqrt(x))
#endif
HPCLAB_UNARY(rcbrt, 1 / cbrt(x))
HPCLAB_UNARY(normcdf, erfc(-x / M_SQRT2) / 2)
#undef HPCLAB_UNARY

inline float __frsqrt_rn(float x) { return rsqrtf(x); }
inline double norm3d(double x, double y, double z) { return hypot(hypot(x, y), z); }
inline float norm3df(float x, float y, float z) { return hypotf(hypotf(x, y), z); }
inline double rhypot(double x, double y) { return 1 / hypot(x, y); }
inline float rhypotf(float x, float y) { return 1 / hypotf(x, y); }

inline void sincospif(float x, float* sine, float* cosine) {
  *sine = sinpif(x);
  *cosine = cospif(x);
}

inline void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }

#define HPCLAB_EXTREMES(prefix, T, A, B)                                                  \
  inline T prefix##min(A a, B b) {                                                        \
    return static_cast<T>(b) < static_cast<T>(a) ? static_cast<T>(b) : static_cast<T>(a); \
  }                                                                                       \
  inline T prefix##max(A a, B b) {                                                        \
    return static_cast<T>(a) < static_cast<T>(b) ? static_cast<T>(b) : static_cast<T>(a); \
  }

#define HPCLAB_INTEGER_EXTREMES(T)                      \
  HPCLAB_EXTREMES(, T, T, T)                            \
  HPCLAB_EXTREMES(, unsigned T, unsigned T, unsigned T) \
  HPCLAB_EXTREMES(, unsigned T, T, unsigned T)          \
  HPCLAB_EXTREMES(, unsigned T, unsigned T, T)

#define HPCLAB_REAL_EXTREMES(T, A, B)                 \
  inline T min(A a, B b) { return fmin(T{a}, T{b}); } \
  inline T max(A a, B b) { return fmax(T{a}, T{b}); }

HPCLAB_INTEGER_EXTREMES(int)
HPCLAB_INTEGER_EXTREMES(long)
HPCLAB_INTEGER_EXTREMES(long long)
HPCLAB_EXTREMES(u, unsigned, unsigned, unsigned)
HPCLAB_EXTREMES(ll, long long, long long, long long)
HPCLAB_EXTREMES(ull, unsigned long long, unsigned long long, unsigned long long)
HPCLAB_REAL_EXTREMES(float, float, float)
HPCLAB_REAL_EXTREMES(double, double, double)
HPCLAB_REAL_EXTREMES(double, float, double)
HPCLAB_REAL_EXTREMES(double, double, float)
#undef HPCLAB_REAL_EXTREMES
#undef HPCLAB_INTEGER_EXTREMES
#undef HPCLAB_EXTREMES
