// The automaton on one core. Every other program is compared with this one.

#include <algorithm>
#include <utility>
#include <vector>

#include "life.hpp"

void step_row(const Cell* above, const Cell* row, const Cell* below, Cell* next, std::size_t width,
              Rule rule) {
  // TODO 1: For each cell of the row, count its live neighbours and apply the rule. The first and
  //         the last column are neighbours.
  // >>> solution
  // One table for dead and live cells, since a branch on a random cell is often mispredicted.
  const unsigned table = rule.birth | rule.survival << 9;
  for (std::size_t x = 0; x < width; ++x) {
    // A comparison is far cheaper than x % width.
    const std::size_t left = x == 0 ? width - 1 : x - 1;
    const std::size_t right = x == width - 1 ? 0 : x + 1;
    const int neighbours = above[left] + above[x] + above[right] + row[left] + row[right] +
                           below[left] + below[x] + below[right];
    next[x] = (table >> (9 * row[x] + neighbours)) & 1;
  }
  // <<< solution
}

namespace {

void step_board(const Game& game, const Cell* now, Cell* next) {
  // TODO 2: Call step_row() for each row. The first and the last row are neighbours.
  // >>> solution
  const std::size_t width = game.width;
  for (std::size_t y = 0; y < game.height; ++y) {
    const std::size_t up = (y + game.height - 1) % game.height;
    const std::size_t down = (y + 1) % game.height;
    step_row(now + up * width, now + y * width, now + down * width, next + y * width, width,
             game.rule);
  }
  // <<< solution
}

}  // namespace

Phases evolve(const Game& game, const Cell* start, Cell* end) {
  Phases phases{};
  hpclab::Stopwatch watch;
  std::vector<Cell> now(start, start + game.width * game.height);
  std::vector<Cell> next(now.size());
  phases.setup_s = watch.lap();

  // TODO 3: Compute game.generations generations, so that `now` holds the last. Time it as
  //         compute_s.
  // >>> solution
  for (std::size_t generation = 0; generation < game.generations; ++generation) {
    step_board(game, now.data(), next.data());
    std::swap(now, next);
  }
  phases.compute_s = watch.lap();
  // <<< solution

  std::copy(now.begin(), now.end(), end);
  return phases;
}
