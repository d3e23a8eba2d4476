// What standalone.cpp asks of a device. standalone_cpu.cpp and standalone_gpu.cu each define all of
// it, and build.sh links one or the other. So nvcc never sees MPI, and mpicxx never sees a kernel.
//
// A strip on the device is a halo row, its own rows, and another halo row, of `side` cells each.
#pragma once

#include <cstddef>
#include <cstdint>

using Cell = std::uint8_t;  // 1 is alive, and 0 is dead

void use_device(int rank_within_node);
Cell* allocate_cells(std::size_t count);
void free_cells(Cell* device);
void upload(Cell* device, const Cell* host, std::size_t count);
void download(Cell* host, const Cell* device, std::size_t count);
// Writes the next generation of the strip's own rows to the same rows of `next`.
void step_strip(const Cell* now, Cell* next, std::size_t side, std::size_t rows);

#ifdef __CUDACC__
#define HOST_AND_DEVICE __host__ __device__
#else
#define HOST_AND_DEVICE
#endif

// The next state of the cell in column x of a strip's row y. Row 0 is the upper halo.
HOST_AND_DEVICE inline Cell next_cell(const Cell* now, std::size_t side, std::size_t x,
                                      std::size_t y) {
  // TODO 1: Apply B3/S23. The columns wrap round; the rows above and below are always there.
  return 0;
}
