// Who has touched each part of a region.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>

#include "emulator/mapping.hpp"

namespace hpclab::emulator {

enum class Touch : std::uint8_t { read, write, accumulate, publish };

struct Access {
  std::uint32_t time;  // 0 if there has been none
  std::uint32_t block;
  std::int32_t site;  // of the instruction, counted from the emulator's own code
  std::uint16_t thread;
  Touch touch;
  bool is_flag : 1;   // volatile, in global memory: that is how other warps are signalled
  bool is_split : 1;  // in a word's `write`: its four bytes have a cell each
};

// Two readers are enough to find a race with nearly any later writer.
struct Cell {
  Access write;
  std::array<Access, 2> reads;
};

class History {
 public:
  // Calls `visit(cell, offset)` for each word, or byte, from `offset` to `offset + count`.
  template <typename Visit>
  void for_each_cell(std::size_t region_bytes, std::size_t offset, std::size_t count, Visit visit) {
    const std::size_t words = region_bytes / word + 1;
    if (!cells_) cells_ = std::make_unique<Mapping>(word * words * sizeof(Cell));
    // The cells of each word's first byte come first. Most programs never need the others.
    auto* cells = reinterpret_cast<Cell*>(cells_->begin());
    for (const std::size_t end = offset + count; offset < end;) {
      Cell& whole = cells[offset / word];
      const bool is_whole = offset % word == 0 && end - offset >= word && !whole.write.is_split;
      if (!is_whole && !whole.write.is_split) {
        whole.write.is_split = true;
        for (std::size_t byte = 1; byte < word; ++byte) cells[byte * words + offset / word] = whole;
      }
      visit(cells[offset % word * words + offset / word], offset);
      offset += is_whole ? word : 1;
    }
  }

  // For what is written without an access by an inspected thread, such as a copy.
  void mark_filled(std::size_t offset, std::size_t count);
  bool is_filled(std::size_t offset) const;

 private:
  static constexpr std::size_t word = 4;

  std::unique_ptr<Mapping> cells_;
  std::map<std::size_t, std::size_t> filled_;  // from a start to its end; none of them touch
};

}  // namespace hpclab::emulator
