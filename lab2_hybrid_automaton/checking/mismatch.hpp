// Compares the program's board with the expected one, and tallies how they differ.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "board.hpp"
#include "cell_files.hpp"
#include "runtime/poison.hpp"
#include "seams.hpp"

namespace lab2 {

struct Mismatch {
  std::uint64_t count = 0;

  // The first wrong cell.
  std::uint64_t x = 0;
  std::uint64_t y = 0;
  Cell actual = 0;

  // How many of the wrong cells are so.
  std::uint64_t host_fillers = 0;
  std::uint64_t device_fillers = 0;
  std::uint64_t other_bytes = 0;  // neither a cell nor a filler
  std::uint64_t should_live = 0;
  std::uint64_t on_edges = 0;
  std::uint64_t near_seams = 0;

  bool has_cells_far_from_seams = false;

  void add(std::uint64_t column, std::uint64_t row, Cell found, Cell expected) {
    if (count++ == 0) {
      x = column;
      y = row;
      actual = found;
    }
    if (found == hpclab::host_poison) {
      ++host_fillers;
    } else if (found == hpclab::device_poison) {
      ++device_fillers;
    } else if (found > 1) {
      ++other_bytes;
    }
    should_live += expected;
  }
};

inline Mismatch compare(const Board& expected, Frame& actual, const std::vector<Part>& parts,
                        std::uint64_t generations) {
  const Size size = expected.size();
  const std::vector<bool> near_row = row_seams(parts, size).reached_in(generations);
  const std::vector<bool> near_column = column_seams(parts, size).reached_in(generations);
  const auto has_far = [](const std::vector<bool>& near) {
    return std::find(near.begin(), near.end(), false) != near.end();
  };
  Mismatch wrong{.has_cells_far_from_seams = has_far(near_row) && has_far(near_column)};
  std::vector<Cell> right(size.width + 64);
  for (std::uint64_t y = 0; y < size.height; ++y) {
    unpack(expected.row(y), right.data());
    const std::span<const Cell> row = actual.row(y);
    if (std::equal(row.data(), row.data() + row.size(), right.data())) continue;
    for (std::uint64_t x = 0; x < size.width; ++x) {
      if (row[x] == right[x]) continue;
      wrong.add(x, y, row[x], right[x]);
      if (near_row[y] || near_column[x]) ++wrong.near_seams;
      if (x == 0 || y == 0 || x + 1 == size.width || y + 1 == size.height) ++wrong.on_edges;
    }
  }
  return wrong;
}

}  // namespace lab2
