// The device of life_cpu is the rank's own core, and its memory is the host's.

#include <algorithm>

#include "standalone.hpp"

void use_device(int /*rank_within_node*/) {}

Cell* allocate_cells(std::size_t count) { return new Cell[count]; }
void free_cells(Cell* device) { delete[] device; }  // NOLINT(readability-non-const-parameter)

void upload(Cell* device, const Cell* host, std::size_t count) { std::copy_n(host, count, device); }
void download(Cell* host, const Cell* device, std::size_t count) {
  std::copy_n(device, count, host);
}

void step_strip(const Cell* now, Cell* next, std::size_t side, std::size_t rows) {
  // TODO 2: Call next_cell() for each cell of the strip's own rows.
}
