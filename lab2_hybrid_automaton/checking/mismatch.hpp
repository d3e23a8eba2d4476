// Compares the program's board with the expected one, and tallies how they differ.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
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
  std::uint64_t near_seams = 0;

  bool has_cells_far_from_seams = false;
  bool is_only_on_edges = true;

  // Without a branch for each cell, since billions of them may be wrong.
  void add_row(std::span<const Cell> row, const Cell* expected, const std::uint8_t* is_near_seam) {
    std::uint32_t wrong = 0;
    std::uint32_t host = 0;
    std::uint32_t device = 0;
    std::uint32_t invalid = 0;
    std::uint32_t living = 0;
    std::uint32_t near = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto is_wrong = static_cast<std::uint32_t>(row[i] != expected[i]);
      wrong += is_wrong;
      host += static_cast<std::uint32_t>(row[i] == hpclab::host_poison);
      device += static_cast<std::uint32_t>(row[i] == hpclab::device_poison);
      invalid += static_cast<std::uint32_t>(row[i] > 1);
      living += is_wrong & expected[i];
      near += is_wrong & is_near_seam[i];
    }
    count += wrong;
    host_fillers += host;
    device_fillers += device;
    other_bytes += invalid - host - device;
    should_live += living;
    near_seams += near;
  }
};

inline Mismatch compare(const Board& expected, Frame& actual, const std::vector<Part>& parts,
                        std::uint64_t generations) {
  const Size size = expected.size();
  const std::vector<std::uint8_t> near_row = row_seams(parts, size).reached_in(generations);
  const std::vector<std::uint8_t> near_column = column_seams(parts, size).reached_in(generations);
  const std::vector<std::uint8_t> every_column(size.width, 1);
  Mismatch wrong{.has_cells_far_from_seams =
                     std::ranges::min(near_row) == 0 && std::ranges::min(near_column) == 0};
  std::vector<Cell> right(size.width + 64);
  for (std::uint64_t y = 0; y < size.height; ++y) {
    unpack(expected.row(y), right.data());
    const std::span<const Cell> row = actual.row(y);
    if (std::memcmp(row.data(), right.data(), row.size()) == 0) continue;
    if (wrong.count == 0) {
      wrong.x = static_cast<std::uint64_t>(std::ranges::mismatch(row, right).in1 - row.begin());
      wrong.y = y;
      wrong.actual = row[wrong.x];
    }
    wrong.add_row(row, right.data(), (near_row[y] == 1 ? every_column : near_column).data());
    const bool is_inner_row = y > 0 && y + 1 < size.height && size.width > 2;
    if (is_inner_row && std::memcmp(&row[1], &right[1], size.width - 2) != 0) {
      wrong.is_only_on_edges = false;
    }
  }
  return wrong;
}

}  // namespace lab2
