// The sizes and alignments of the vector types.

#include "../show.cuh"

#define LAYOUT(T) printf("%s %zu/%zu ", #T, sizeof(T), alignof(T))
#define FAMILY(T) LAYOUT(T##1), LAYOUT(T##2), LAYOUT(T##3), LAYOUT(T##4), printf("\n")

// CUDA 13 deprecates the four-wide vectors of 8-byte numbers.
#define WIDE_FAMILY(T) LAYOUT(T##1), LAYOUT(T##2), LAYOUT(T##3), printf("\n")

struct __align__(16) Padded {
  float x, y, z;
};

int main() {
  FAMILY(char);
  FAMILY(uchar);
  FAMILY(short);
  FAMILY(ushort);
  FAMILY(int);
  FAMILY(uint);
  FAMILY(float);
  WIDE_FAMILY(long);
  WIDE_FAMILY(ulong);
  WIDE_FAMILY(longlong);
  WIDE_FAMILY(ulonglong);
  WIDE_FAMILY(double);
  LAYOUT(dim3);
  LAYOUT(Padded);
  const dim3 size(7);
  printf("\ndim3(7): %u %u %u\n", size.x, size.y, size.z);
}
