// The files that the driver reads and writes: boards with a byte for each cell. They go by a row
// at a time, so that the checker never holds one.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <vector>

#include "board.hpp"

namespace lab2 {

using Cell = std::uint8_t;

static_assert(std::endian::native == std::endian::little,
              "a word's first byte has its first cells");

// `cells` has room for whole words.
inline void unpack(std::span<const Word> row, Cell* cells) {
  static constexpr auto cells_of_byte = [] {
    std::array<Word, 256> table{};
    for (Word byte = 0; byte < table.size(); ++byte) {
      for (Word bit = 0; bit < 8; ++bit) table[byte] |= (byte >> bit & 1) << 8 * bit;
    }
    return table;
  }();
  for (const std::byte byte : std::as_bytes(row)) {
    std::memcpy(cells, &cells_of_byte[std::to_integer<std::size_t>(byte)], sizeof(Word));
    cells += sizeof(Word);
  }
}

// Only a 1 is alive.
inline void pack(std::span<const Cell> cells, std::span<Word> row) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    std::array<Cell, 64> alive{};
    const std::size_t count = std::min(alive.size(), cells.size() - 64 * i);
    for (std::size_t x = 0; x < count; ++x) alive[x] = cells[64 * i + x] == 1 ? 1 : 0;
    row[i] = 0;
    for (const Word eight : std::bit_cast<std::array<Word, 8>>(alive)) {
      // The product has the eight bytes' lowest bits side by side in its top byte.
      row[i] = row[i] >> 8 | (eight * 0x0102040810204080 & Word{0xFF} << 56);
    }
  }
}

inline void write_cells(const Board& board, std::ostream& file) {
  constexpr std::size_t block_bytes = 1 << 16;
  const auto [width, height] = board.size();
  std::vector<Cell> block(std::min(block_bytes, width * height) + width + 64);
  std::size_t filled = 0;
  for (std::uint64_t y = 0; y < height; ++y) {
    unpack(board.row(y), &block[filled]);
    filled += width;
    if (filled < block_bytes && y + 1 < height) continue;
    file.write(reinterpret_cast<const char*>(block.data()), static_cast<std::streamsize>(filled));
    filled = 0;
  }
}

// One board of the driver's output. Frames count from 0.
class Frame {
 public:
  Frame(const std::filesystem::path& output, Size size, std::uint64_t number)
      : file_(output, std::ios::binary),
        size_(size),
        start_(number * size.cells()),
        row_(size.width) {}

  // Valid until the next call. Rows are read fastest in their order.
  std::span<const Cell> row(std::uint64_t y) {
    if (y == 0 || y != next_row_) {
      file_.seekg(static_cast<std::streamoff>(start_ + y * size_.width));
    }
    next_row_ = y + 1;
    if (!file_.read(reinterpret_cast<char*>(row_.data()), std::ssize(row_))) {
      throw std::runtime_error("cannot read the program's output");
    }
    return row_;
  }

  Board packed() {
    Board board(size_);
    for (std::uint64_t y = 0; y < size_.height; ++y) pack(row(y), board.row(y));
    return board;
  }

 private:
  std::ifstream file_;
  Size size_;
  std::uint64_t start_;
  std::uint64_t next_row_ = 0;
  std::vector<Cell> row_;
};

}  // namespace lab2
