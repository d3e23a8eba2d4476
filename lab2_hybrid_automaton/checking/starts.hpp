// The boards that --pattern names.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>

#include "board.hpp"
#include "checker/checker.hpp"
#include "rule.hpp"
#include "text.hpp"

namespace lab2 {

enum class Start { random, blinker, glider, full };

inline Start parse_start(const std::string& name) {
  if (name == "random") return Start::random;
  if (name == "blinker") return Start::blinker;
  if (name == "glider") return Start::glider;
  if (name == "full") return Start::full;
  throw BadInput("there is no pattern " + quote(name) +
                 ". Choose random, blinker, glider or full, or give a file with --input");
}

inline Board starting_board(Start start, Size size, std::uint64_t seed) {
  Board board(size);
  using Offset = std::pair<std::uint64_t, std::uint64_t>;
  // The offsets are in a 3x3 square, whose centre goes to column x and row y.
  const auto place = [&](std::uint64_t x, std::uint64_t y, std::initializer_list<Offset> cells) {
    for (const auto& [right, down] : cells) {
      board.fill((x + right + size.width - 1) % size.width,
                 (y + down + size.height - 1) % size.height);
    }
  };
  if (start == Start::blinker) {
    // In the top right corner it lies across the top edge, which is a seam for any number of
    // ranks, and then across the side. Missing either wrap gives another board.
    place(size.width - 1, 0, {{1, 0}, {1, 1}, {1, 2}});
  } else if (start == Start::glider) {
    // From the middle it flies to the bottom right corner, over every seam on the way.
    place(size.width / 2, size.height / 2, {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
  } else {
    std::uint64_t index = 0;
    for (std::uint64_t y = 0; y < size.height; ++y) {
      for (Word& word : board.row(y)) {
        word = start == Start::full ? ~Word{0} : hpclab::checker::random_bits(seed, index++);
      }
      board.trim_row(y);
    }
  }
  return board;
}

}  // namespace lab2
