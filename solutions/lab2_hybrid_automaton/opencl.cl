// Computes rows of the buffer `next` from `now`. Work-item (x, y) has the cell in column x of the
// strip's row first + y. The halo comes before those, so that is row first + y + 1 of the buffers.
__kernel void step_rows(__global const uchar* now, __global uchar* next, ulong width, ulong first,
                        uint birth, uint survival) {
  // TODO 1: Compute this work-item's cell. Only the columns wrap around: the halos do it for rows.
  // >>> solution
  const ulong x = get_global_id(0);
  const ulong y = first + get_global_id(1) + 1;
  if (x >= width) return;
  const ulong left = x == 0 ? width - 1 : x - 1;
  const ulong right = x == width - 1 ? 0 : x + 1;
  __global const uchar* row = now + y * width;
  __global const uchar* above = row - width;
  __global const uchar* below = row + width;
  const int neighbours = above[left] + above[x] + above[right] + row[left] + row[right] +
                         below[left] + below[x] + below[right];
  next[y * width + x] = ((row[x] == 1 ? survival : birth) >> neighbours) & 1;
  // <<< solution
}
