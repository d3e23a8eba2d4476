// The board in blocks, on a Cartesian grid of ranks. A block has less border than a strip of the
// same area, but it has eight neighbours. Your step_row() wraps its columns, so on a row with a
// halo cell at each end it gets all but those two right.

#include <mpi.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "life.hpp"

Block block_of(std::size_t width, std::size_t height, int rank, int ranks) {
  // TODO 1: Arrange the ranks in a grid with MPI_Dims_create, and share each axis as your
  //         strip_of() does. On a tiny board some ranks stay without cells.
  return {};
}

Phases evolve_block(const Game& game, Block block, const Cell* start, Cell* end) {
  Phases phases{};
  hpclab::Stopwatch watch;

  // TODO 2: Make a periodic Cartesian communicator. Every rank takes part, and idle ones return.

  // TODO 3: Copy the block into a buffer with a halo all round, and make a datatype for a column.

  // TODO 4: In each generation, fill the halo, its four corners too, and compute the block.

  // TODO 5: Copy the block to `end`, and free the datatypes and the communicator.
  return phases;
}
