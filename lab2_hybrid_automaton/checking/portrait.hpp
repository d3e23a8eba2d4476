// Draws a board as a binary PGM, with dark cells on white. hpclab makes a PNG or a GIF of that.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <ostream>
#include <string>

#include "board.hpp"

namespace lab2 {

inline constexpr std::uint64_t longest_still_side = 2048;  // in pixels
inline constexpr std::uint64_t longest_moving_side = 1024;

inline std::uint64_t count_alive(std::span<const Word> row, std::uint64_t x, std::uint64_t end) {
  std::uint64_t count = 0;
  while (x < end) {
    const std::uint64_t in_word = std::min(end - x, 64 - x % 64);
    count +=
        static_cast<std::uint64_t>(std::popcount(row[x / 64] >> x % 64 & lowest_bits(in_word)));
    x += in_word;
  }
  return count;
}

// A pixel with any live cell is clearly grey, or a glider on a large board would vanish.
inline char shade_of(std::uint64_t alive, std::uint64_t cells) {
  return static_cast<char>(alive == 0 ? 255 : 176 * (cells - alive) / cells);
}

inline void write_portrait(const Board& board, std::uint64_t most_pixels, std::ostream& file) {
  constexpr std::uint64_t comfortable_pixels = 640;
  constexpr std::uint64_t largest_zoom = 32;
  const auto [width, height] = board.size();
  const std::uint64_t side = std::max(width, height);
  const std::uint64_t zoom = std::clamp<std::uint64_t>(comfortable_pixels / side, 1, largest_zoom);
  const std::uint64_t shrink = (side + most_pixels - 1) / most_pixels;
  const std::uint64_t columns = (width + shrink - 1) / shrink;
  file << "P5\n" << columns * zoom << ' ' << (height + shrink - 1) / shrink * zoom << "\n255\n";

  for (std::uint64_t top = 0; top < height; top += shrink) {
    const std::uint64_t bottom = std::min(top + shrink, height);
    std::string pixels;
    for (std::uint64_t left = 0; left < width; left += shrink) {
      const std::uint64_t right = std::min(left + shrink, width);
      std::uint64_t alive = 0;
      for (std::uint64_t y = top; y < bottom; ++y) alive += count_alive(board.row(y), left, right);
      pixels.append(zoom, shade_of(alive, (right - left) * (bottom - top)));
    }
    for (std::uint64_t copy = 0; copy < zoom; ++copy) file << pixels;
  }
}

}  // namespace lab2
