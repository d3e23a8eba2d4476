// The board in blocks, on a Cartesian grid of ranks. A block has less border than a strip of the
// same area, but it has eight neighbours. Your step_row() wraps its columns, so on a row with a
// halo cell at each end it gets all but those two right.

#include <mpi.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "life.hpp"

// >>> solution
namespace {

enum Axis { vertical, horizontal };
using Pair = std::array<int, 2>;

// How many ranks share each axis. Ranks beyond their product are idle.
Pair grid_of(std::size_t width, std::size_t height, int ranks) {
  Pair grid{};
  MPI_Dims_create(ranks, 2, grid.data());
  const auto at_most = [](int parts, std::size_t cells) {
    return static_cast<int>(std::min(static_cast<std::size_t>(parts), cells));
  };
  return {at_most(grid[vertical], height), at_most(grid[horizontal], width)};
}

// Along one axis, sends the first and the last line of cells out, and receives the halos beyond
// them. `halo` is the first halo, and the lines lie `step` cells apart.
void exchange_lines(MPI_Comm torus, Axis axis, MPI_Datatype line, Cell* halo, std::size_t step,
                    std::size_t lines) {
  int before = 0;
  int after = 0;
  MPI_Cart_shift(torus, axis, 1, &before, &after);
  MPI_Sendrecv(halo + step, 1, line, before, 0, halo + (lines + 1) * step, 1, line, after, 0, torus,
               MPI_STATUS_IGNORE);
  MPI_Sendrecv(halo + lines * step, 1, line, after, 1, halo, 1, line, before, 1, torus,
               MPI_STATUS_IGNORE);
}

// `count` cells that lie `stride` apart.
MPI_Datatype make_line(std::size_t count, std::size_t stride) {
  MPI_Datatype line = MPI_DATATYPE_NULL;
  MPI_Type_vector(static_cast<int>(count), 1, static_cast<int>(stride), MPI_UINT8_T, &line);
  MPI_Type_commit(&line);
  return line;
}

}  // namespace

// <<< solution
Block block_of(std::size_t width, std::size_t height, int rank, int ranks) {
  // TODO 1: Arrange the ranks in a grid with MPI_Dims_create, and share each axis as your
  //         strip_of() does. On a tiny board some ranks stay without cells.
  // >>> solution
  // starter: return {};
  const Pair grid = grid_of(width, height, ranks);
  if (rank >= grid[vertical] * grid[horizontal]) return {};
  // A Cartesian communicator numbers its ranks row after row.
  const Strip rows = strip_of(height, rank / grid[horizontal], grid[vertical]);
  const Strip columns = strip_of(width, rank % grid[horizontal], grid[horizontal]);
  return {rows.first_row, rows.rows, columns.first_row, columns.rows};
  // <<< solution
}

Phases evolve_block(const Game& game, Block block, const Cell* start, Cell* end) {
  Phases phases{};
  hpclab::Stopwatch watch;

  // TODO 2: Make a periodic Cartesian communicator. Every rank takes part, and idle ones return.
  // >>> solution
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const Pair grid = grid_of(game.width, game.height, ranks);
  const Pair periodic = {1, 1};
  MPI_Comm torus = MPI_COMM_NULL;
  // The ranks are not reordered: each already holds its block.
  MPI_Cart_create(MPI_COMM_WORLD, 2, grid.data(), periodic.data(), 0, &torus);
  if (torus == MPI_COMM_NULL) return {};
  // <<< solution

  // TODO 3: Copy the block into a buffer with a halo all round, and make a datatype for a column.
  // >>> solution
  const std::size_t pitch = block.columns + 2;
  std::vector<Cell> now((block.rows + 2) * pitch);
  std::vector<Cell> next(now.size());
  const auto row = [&](std::size_t y) { return &now[y * pitch]; };
  for (std::size_t y = 0; y < block.rows; ++y) {
    std::copy_n(start + y * block.columns, block.columns, row(y + 1) + 1);
  }
  MPI_Datatype column = make_line(block.rows, pitch);
  MPI_Datatype full_row = make_line(pitch, 1);
  phases.setup_s = watch.lap();
  // <<< solution

  // TODO 4: In each generation, fill the halo, its four corners too, and compute the block.
  // >>> solution
  for (std::size_t generation = 0; generation < game.generations; ++generation) {
    // The rows go second, and carry the fresh halo cells at their ends: those are the corners.
    exchange_lines(torus, horizontal, column, row(1), 1, block.columns);
    exchange_lines(torus, vertical, full_row, row(0), pitch, block.rows);
    phases.exchange_s += watch.lap();
    for (std::size_t y = 1; y <= block.rows; ++y) {
      step_row(row(y - 1), row(y), row(y + 1), &next[y * pitch], pitch, game.rule);
    }
    std::swap(now, next);
    phases.compute_s += watch.lap();
  }
  // <<< solution

  // TODO 5: Copy the block to `end`, and free the datatypes and the communicator.
  // >>> solution
  for (std::size_t y = 0; y < block.rows; ++y) {
    std::copy_n(row(y + 1) + 1, block.columns, end + y * block.columns);
  }
  MPI_Type_free(&full_row);
  MPI_Type_free(&column);
  MPI_Comm_free(&torus);
  // <<< solution
  return phases;
}
