// The automaton on one core. Every other program is compared with this one.

#include <algorithm>
#include <utility>
#include <vector>

#include "life.hpp"

void step_row(const Cell* above, const Cell* row, const Cell* below, Cell* next, std::size_t width,
              Rule rule) {
  // TODO 1: For each cell of the row, count its live neighbours and apply the rule. The first and
  //         the last column are neighbours.
}

namespace {

void step_board(const Game& game, const Cell* now, Cell* next) {
  // TODO 2: Call step_row() for each row. The first and the last row are neighbours.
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

  std::copy(now.begin(), now.end(), end);
  return phases;
}
