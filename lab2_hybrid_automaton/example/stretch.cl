// One work-item for each of `count` cells from `first`.
__kernel void drive(__global const uchar* now, __global uchar* next, ulong first, ulong count) {
  if (get_global_id(0) >= count) return;
  const size_t i = first + get_global_id(0);
  // A car stays if there is one ahead. A gap is filled if there is a car behind.
  next[i] = now[i] == 1 ? now[i + 1] : now[i - 1];
}
