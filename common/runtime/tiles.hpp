// Shares a two-dimensional array out among the ranks, as the student's own function says.
#pragma once

#include <cstddef>
#include <functional>

namespace hpclab {

struct Tile {
  std::size_t first_row;
  std::size_t rows;
  std::size_t first_column;
  std::size_t columns;
};

enum class Cuts { any, both_ways };

// This rank's tile. Ends the run, and blames the student's `function`, unless each element has one
// owner and the shares are fair.
Tile share_out(std::size_t width, std::size_t height, void* function,
               const std::function<Tile(int rank, int ranks)>& tile_of, Cuts cuts);

template <typename Function, typename TileOf>
Tile share_out(std::size_t width, std::size_t height, Function* function, TileOf tile_of,
               Cuts cuts = Cuts::any) {
  return share_out(width, height, reinterpret_cast<void*>(function), {tile_of}, cuts);
}

}  // namespace hpclab
