// Where one rank's cells meet another's.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board.hpp"
#include "checker/checker.hpp"

namespace lab2 {

using hpclab::checker::Part;

// The seams that cross one axis. Seam n lies before row or column n, so seam 0 is the wrap.
class Seams {
 public:
  // `first` and `count` pick the axis, which has `length` rows or columns.
  Seams(const std::vector<Part>& parts, std::uint64_t Part::*first, std::uint64_t Part::*count,
        std::uint64_t length)
      : length_(length) {
    for (const Part& part : parts) {
      if (part.rows * part.columns > 0 && part.*count < length) places_.push_back(part.*first);
    }
  }

  bool empty() const { return places_.empty(); }
  bool lies_before(std::uint64_t index) const { return std::ranges::count(places_, index) > 0; }

  // For each row or column, 1 if something could have come to it over a seam.
  std::vector<std::uint8_t> reached_in(std::uint64_t generations) const {
    std::vector<std::uint8_t> reached(length_);
    for (const std::uint64_t place : places_) {
      for (std::uint64_t step = 0; step < std::min(generations, length_); ++step) {
        reached[(place + step) % length_] = 1;
        reached[(place + length_ - 1 - step) % length_] = 1;
      }
    }
    return reached;
  }

 private:
  std::uint64_t length_;
  std::vector<std::uint64_t> places_;
};

inline Seams row_seams(const std::vector<Part>& parts, Size size) {
  return {parts, &Part::first_row, &Part::rows, size.height};
}

inline Seams column_seams(const std::vector<Part>& parts, Size size) {
  return {parts, &Part::first_column, &Part::columns, size.width};
}

// Null if no rank has the cell.
inline const Part* owner_of(const std::vector<Part>& parts, std::uint64_t x, std::uint64_t y) {
  const auto found = std::ranges::find_if(parts, [&](const Part& part) {
    return y - part.first_row < part.rows && x - part.first_column < part.columns;
  });
  return found == parts.end() ? nullptr : &*found;
}

}  // namespace lab2
