// Computes rows of the buffer `next` from `now`. Work-item (x, y) has the cell in column x of the
// strip's row first + y. The halo comes before those, so that is row first + y + 1 of the buffers.
__kernel void step_rows(__global const uchar* now, __global uchar* next, ulong width, ulong first,
                        uint birth, uint survival) {
  // TODO 1: Compute this work-item's cell. Only the columns wrap around: the halos do it for rows.
}
