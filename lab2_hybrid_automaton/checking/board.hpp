// The checker's own board, with 64 cells in a word.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lab2 {

using Word = std::uint64_t;

inline constexpr std::uint64_t longest_side = std::uint64_t{1} << 20;
inline constexpr std::uint64_t most_cells = std::uint64_t{1} << 36;

struct Size {
  std::uint64_t width = 0;
  std::uint64_t height = 0;

  std::uint64_t cells() const { return width * height; }
  bool holds(Size other) const { return other.width <= width && other.height <= height; }
  std::string text() const { return std::to_string(width) + "x" + std::to_string(height); }
  bool operator==(const Size&) const = default;
};

inline constexpr const char* size_limits = "the limit of 2^20 cells a side and 2^36 in all";

inline bool is_within_limits(Size size) {
  return Size{longest_side, longest_side}.holds(size) && size.cells() <= most_cells;
}

constexpr Word lowest_bits(std::uint64_t count) {
  return count < 64 ? (Word{1} << count) - 1 : ~Word{0};
}

// Column x is bit x % 64 of a row's word x / 64. The bits past a row's end are 0.
class Board {
 public:
  explicit Board(Size size)
      : size_(size), row_words_((size.width + 63) / 64), words_(row_words_ * size.height) {}

  Size size() const { return size_; }
  std::span<Word> row(std::uint64_t y) { return {&words_[y * row_words_], row_words_}; }
  std::span<const Word> row(std::uint64_t y) const { return {&words_[y * row_words_], row_words_}; }
  // Whoever writes whole words calls this afterwards.
  void trim_row(std::uint64_t y) { row(y).back() &= lowest_bits((size_.width - 1) % 64 + 1); }

  bool alive(std::uint64_t x, std::uint64_t y) const { return (row(y)[x / 64] >> x % 64 & 1) != 0; }

  // Brings `count` cells of a row to life.
  void fill(std::uint64_t x, std::uint64_t y, std::uint64_t count = 1) {
    while (count > 0) {
      const std::uint64_t in_word = std::min(count, 64 - x % 64);
      row(y)[x / 64] |= lowest_bits(in_word) << x % 64;
      x += in_word;
      count -= in_word;
    }
  }

  std::uint64_t population() const {
    std::uint64_t count = 0;
    for (const Word word : words_) count += static_cast<std::uint64_t>(std::popcount(word));
    return count;
  }

  bool operator==(const Board&) const = default;

 private:
  Size size_;
  std::uint64_t row_words_;
  std::vector<Word> words_;
};

}  // namespace lab2
