// Writes a whole board as RLE, so that Golly goes on with it on the same torus.
#pragma once

#include <bit>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>

#include "board.hpp"
#include "rule.hpp"

namespace lab2 {

// The first column from `x` on whose cell is `alive`, or else `width`.
inline std::uint64_t find_cell(std::span<const Word> row, std::uint64_t width, std::uint64_t x,
                               bool alive) {
  for (; x < width; x += 64 - x % 64) {
    const Word found = (alive ? row[x / 64] : ~row[x / 64]) >> x % 64;
    if (found != 0) return std::min(x + static_cast<std::uint64_t>(std::countr_zero(found)), width);
  }
  return width;
}

inline void write_rle(const Board& board, Rule rule, std::ostream& file) {
  constexpr std::size_t longest_line = 70;
  const auto [width, height] = board.size();
  // Golly's torus has its middle at 0, 0.
  file << "#CXRLE Pos=" << -static_cast<std::int64_t>(width / 2) << ','
       << -static_cast<std::int64_t>(height / 2) << '\n';
  const std::string torus = ":T" + std::to_string(width) + "," + std::to_string(height);
  file << "x = " << width << ", y = " << height << ", rule = " << name_of(rule) << torus << '\n';

  std::string line;
  const auto add_run = [&](std::uint64_t length, char letter) {
    if (length == 0) return;
    const std::string count = length == 1 ? "" : std::to_string(length);
    if (line.size() + count.size() >= longest_line) {
      file << line << '\n';
      line.clear();
    }
    line.append(count).push_back(letter);
  };
  std::uint64_t written_row = 0;
  for (std::uint64_t y = 0; y < height; ++y) {
    std::uint64_t x = 0;
    for (std::uint64_t first = 0; (first = find_cell(board.row(y), width, x, true)) < width;) {
      add_run(y - written_row, '$');
      written_row = y;
      add_run(first - x, 'b');
      x = find_cell(board.row(y), width, first, false);
      add_run(x - first, 'o');
    }
  }
  add_run(1, '!');
  file << line << '\n';
}

}  // namespace lab2
