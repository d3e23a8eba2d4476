// The board in strips of rows, one for each rank. The ranks that have rows form a ring.

#include <mpi.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "life.hpp"

Strip strip_of(std::size_t height, int rank, int ranks) {
  // TODO 1: Give every row one owner, with the strips in the order of the ranks. If there are
  //         fewer rows than ranks, the last ranks get none.
  // >>> solution
  // starter: return {};
  const auto own = static_cast<std::size_t>(rank);
  const std::size_t share = height / static_cast<std::size_t>(ranks);
  const std::size_t remainder = height % static_cast<std::size_t>(ranks);
  // The first ranks take one row of the remainder each.
  return {own * share + std::min(own, remainder), share + (own < remainder ? 1 : 0)};
  // <<< solution
}

void exchange_halos(const Game& game, const Cell* top, const Cell* bottom, Cell* above,
                    Cell* below) {
  // TODO 2: Find the ranks above and below this one. Ranks without rows never get here.
  // >>> solution
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const int ring = static_cast<int>(std::min(game.height, static_cast<std::size_t>(ranks)));
  const int rank_above = (rank + ring - 1) % ring;
  const int rank_below = (rank + 1) % ring;
  // <<< solution

  // TODO 3: Send `top` up and `bottom` down, and receive `above` and `below`, without a deadlock.
  //         Both neighbours may be the same rank, or this one.
  // >>> solution
  enum Tag { going_up, going_down };  // tells the two rows apart when one rank sends both
  const int width = static_cast<int>(game.width);
  MPI_Sendrecv(top, width, MPI_UINT8_T, rank_above, going_up,    //
               below, width, MPI_UINT8_T, rank_below, going_up,  //
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(bottom, width, MPI_UINT8_T, rank_below, going_down,  //
               above, width, MPI_UINT8_T, rank_above, going_down,   //
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  // <<< solution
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
  // >>> solution
  for (std::size_t generation = 0; generation < game.generations; ++generation) {
    exchange_halos(game, row(1), row(strip.rows), row(0), row(strip.rows + 1));
    phases.exchange_s += watch.lap();
    for (std::size_t y = 1; y <= strip.rows; ++y) {
      step_row(row(y - 1), row(y), row(y + 1), &next[y * game.width], game.width, game.rule);
    }
    std::swap(now, next);
    phases.compute_s += watch.lap();
  }
  // <<< solution

  std::copy_n(row(1), strip.rows * game.width, end);
  return phases;
}
