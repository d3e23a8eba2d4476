// CUDA's vector types, with the sizes and alignments that they have on a GPU.
#pragma once

#define HPCLAB_VECTORS(name, T)                                      \
  struct name##1 {                                                   \
    T x;                                                             \
  };                                                                 \
  struct alignas(2 * sizeof(T)) name##2 {                            \
    T x, y;                                                          \
  };                                                                 \
  struct name##3 {                                                   \
    T x, y, z;                                                       \
  };                                                                 \
  struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 {       \
    T x, y, z, w;                                                    \
  };                                                                 \
  inline name##1 make_##name##1(T x) { return {x}; }                 \
  inline name##2 make_##name##2(T x, T y) { return {x, y}; }         \
  inline name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; } \
  inline name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

HPCLAB_VECTORS(char, signed char)
HPCLAB_VECTORS(uchar, unsigned char)
HPCLAB_VECTORS(short, short)
HPCLAB_VECTORS(ushort, unsigned short)
HPCLAB_VECTORS(int, int)
HPCLAB_VECTORS(uint, unsigned)
HPCLAB_VECTORS(long, long)
HPCLAB_VECTORS(ulong, unsigned long)
HPCLAB_VECTORS(longlong, long long)
HPCLAB_VECTORS(ulonglong, unsigned long long)
HPCLAB_VECTORS(float, float)
HPCLAB_VECTORS(double, double)
#undef HPCLAB_VECTORS

struct dim3 {
  unsigned x, y, z;

  constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1)
      : x(width), y(height), z(depth) {}
  constexpr dim3(uint3 size) : x(size.x), y(size.y), z(size.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};
