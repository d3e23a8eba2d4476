#include "runtime/tiles.hpp"

#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "runtime/events.hpp"
#include "runtime/ranks.hpp"

namespace hpclab {
namespace {

struct Sharing {
  std::size_t width;
  std::size_t height;
  Cuts cuts;
  std::vector<Tile> tiles;  // by rank
};

std::size_t area(const Tile& tile) { return tile.rows * tile.columns; }
bool is_empty(const Tile& tile) { return tile.rows == 0 || tile.columns == 0; }

bool overlap(const Tile& one, const Tile& other) {
  return !is_empty(one) && !is_empty(other) && one.first_row < other.first_row + other.rows &&
         other.first_row < one.first_row + one.rows &&
         one.first_column < other.first_column + other.columns &&
         other.first_column < one.first_column + one.columns;
}

std::string describe_range(const std::string& noun, std::size_t first, std::size_t count) {
  if (count == 1) return noun + " " + std::to_string(first);
  return noun + "s " + std::to_string(first) + " to " + std::to_string(first + count - 1);
}

std::string describe_tiles(const Sharing& sharing) {
  constexpr std::size_t most_shown = 8;
  std::string text;
  for (std::size_t rank = 0; rank < std::min(sharing.tiles.size(), most_shown); ++rank) {
    const Tile& tile = sharing.tiles[rank];
    text += (rank == 0 ? "Rank " : "; rank ") + std::to_string(rank) + ": ";
    text += is_empty(tile) ? "nothing" : describe_range("row", tile.first_row, tile.rows);
    if (!is_empty(tile) && sharing.cuts == Cuts::both_ways) {
      text += ", " + describe_range("column", tile.first_column, tile.columns);
    }
  }
  return text + ".";
}

std::string find_wrong_owner(const Sharing& sharing) {
  std::size_t owned = 0;
  for (auto tile = sharing.tiles.begin(); tile != sharing.tiles.end(); ++tile) {
    if (is_empty(*tile)) continue;
    if (tile->rows > sharing.height || tile->first_row > sharing.height - tile->rows ||
        tile->columns > sharing.width || tile->first_column > sharing.width - tile->columns) {
      return "gives a rank a share that goes past the edge.";
    }
    if (std::any_of(sharing.tiles.begin(), tile,
                    [&](Tile other) { return overlap(*tile, other); })) {
      return "gives two ranks shares that overlap.";
    }
    owned += area(*tile);
  }
  if (owned == sharing.width * sharing.height) return {};
  return owned == 0 ? "gives no rank anything."
                    : "leaves a part without an owner. Is the remainder of a division lost?";
}

// Only an array that is large enough for any way of placing the remainders is judged.
std::string find_unfair_share(const Sharing& sharing) {
  const std::size_t ranks = sharing.tiles.size();
  const bool both_ways = sharing.cuts == Cuts::both_ways;
  const std::size_t side = both_ways ? std::min(sharing.width, sharing.height) : sharing.height;
  const Tile largest = std::ranges::max(sharing.tiles, {}, area);
  if (side >= 2 * ranks * ranks && 2 * ranks * area(largest) > 3 * sharing.width * sharing.height) {
    return "gives one rank far more than its share.";
  }
  const bool is_strip = largest.rows == sharing.height || largest.columns == sharing.width;
  if (both_ways && ranks == 4 && sharing.width == sharing.height && side >= 4 && is_strip) {
    return "cuts a square into strips. On 4 ranks it has to be cut both ways.";
  }
  return {};
}

}  // namespace

Tile share_out(std::size_t width, std::size_t height, void* function,
               const std::function<Tile(int rank, int ranks)>& tile_of, Cuts cuts) {
  Sharing sharing{width, height, cuts};
  for (int rank = 0; rank < ranks::count(); ++rank) {
    sharing.tiles.push_back(tile_of(rank, ranks::count()));
  }
  std::string mistake = find_wrong_owner(sharing);
  if (mistake.empty()) mistake = find_unfair_share(sharing);
  if (!mistake.empty()) {
    emit(EventKind::fault, mistake, {{function}, 1});
    emit(EventKind::detail, describe_tiles(sharing));
    _exit(1);
  }
  const Tile own = sharing.tiles[static_cast<std::size_t>(ranks::own())];
  emit(EventKind::part, std::to_string(own.first_row) + " " + std::to_string(own.rows) + " " +
                            std::to_string(own.first_column) + " " + std::to_string(own.columns));
  return own;
}

}  // namespace hpclab
