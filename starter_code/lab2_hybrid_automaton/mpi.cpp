// The board in strips of rows, one for each rank. The ranks that have rows form a ring.

#include <mpi.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "life.hpp"

Strip strip_of(std::size_t height, int rank, int ranks) {
  // TODO 1: Give every row one owner, with the strips in the order of the ranks. If there are
  //         fewer rows than ranks, the last ranks get none.
  return {};
}

void exchange_halos(const Game& game, const Cell* top, const Cell* bottom, Cell* above,
                    Cell* below) {
  // TODO 2: Find the ranks above and below this one. Ranks without rows never get here.

  // TODO 3: Send `top` up and `bottom` down, and receive `above` and `below`, without a deadlock.
  //         Both neighbours may be the same rank, or this one.
}

Phases evolve_strip(const Game& game, Strip strip, const Cell* start, Cell* end) {
  if (strip.rows == 0) return {};
  Phases phases{};
  hpclab::Stopwatch watch;
  // Row 0 and row strip.rows + 1 are the halos.
  std::vector<Cell> now((strip.rows + 2) * game.width);
  std::vector<Cell> next(now.size());
  const auto row = [&](std::size_t y) { return &now[y * game.width]; };
  std::copy_n(start, strip.rows * game.width, row(1));
  phases.setup_s = watch.lap();

  // TODO 4: In each generation, exchange the halos, and call your step_row() for each row of the
  //         strip. Time the two as exchange_s and compute_s.

  std::copy_n(row(1), strip.rows * game.width, end);
  return phases;
}
