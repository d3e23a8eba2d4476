// A whole hybrid program, which needs nothing from the course. All of its MPI is in this file.
//
//   $ mpiexec -n 4 ./life_cpu 300    16 generations on a torus of 300 x 300 cells
//   population: 18570                of the whole board, printed by rank 0 alone
//   seconds: 0.001350000             until the last rank is done, transfers included
//
// No rank holds the whole board, and there may be more ranks than rows.

#include "standalone.hpp"

#include <mpi.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

constexpr int generations = 16;

bool starts_alive(std::uint64_t x, std::uint64_t y) {
  return (x * x * 31 + y * y * 17 + x * y * 7 + x + 3 * y) % 101 < 40;
}

// TODO 3: Give each rank a strip of rows, and fill it. Then write the loop over the generations:
//         download the faces, exchange them, upload the halos, and step.
// >>> solution
struct Strip {
  std::size_t side;
  std::size_t first_row = 0;
  std::size_t rows = 0;
  int rank_above = MPI_PROC_NULL;
  int rank_below = MPI_PROC_NULL;
};

// Ranks beyond the number of rows get none, and stay out of the ring.
Strip strip_of(int side, int rank, int ranks) {
  const int busy_ranks = std::min(ranks, side);
  const auto rows = static_cast<std::size_t>(side);
  if (rank >= busy_ranks) return {rows};
  const auto first_row_of = [&](int owner) {
    return rows * static_cast<std::size_t>(owner) / static_cast<std::size_t>(busy_ranks);
  };
  return {rows, first_row_of(rank), first_row_of(rank + 1) - first_row_of(rank),
          (rank + busy_ranks - 1) % busy_ranks, (rank + 1) % busy_ranks};
}

std::vector<Cell> first_generation(const Strip& strip) {
  std::vector<Cell> cells(strip.rows * strip.side);
  for (std::size_t y = 0; y < strip.rows; ++y) {
    for (std::size_t x = 0; x < strip.side; ++x) {
      cells[y * strip.side + x] = starts_alive(x, strip.first_row + y) ? 1 : 0;
    }
  }
  return cells;
}

// Every rank sends a face one way round the ring, and receives a halo from the other side.
void pass_row(const Cell* face, int to, Cell* halo, int from, std::size_t side) {
  std::vector<Cell> row(side);
  download(row.data(), face, side);
  MPI_Sendrecv_replace(row.data(), static_cast<int>(side), MPI_UINT8_T, to, 0, from, 0,
                       MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  upload(halo, row.data(), side);
}

void evolve(const Strip& strip, std::vector<Cell>& cells) {
  const auto [side, first_row, rows, rank_above, rank_below] = strip;
  Cell* now = allocate_cells((rows + 2) * side);
  Cell* next = allocate_cells((rows + 2) * side);
  upload(now + side, cells.data(), cells.size());
  for (int generation = 0; generation < generations; ++generation) {
    pass_row(now + side, rank_above, now + (rows + 1) * side, rank_below, side);
    pass_row(now + rows * side, rank_below, now, rank_above, side);
    step_strip(now, next, side, rows);
    std::swap(now, next);
  }
  download(cells.data(), now + side, cells.size());
  free_cells(now);
  free_cells(next);
}
// <<< solution

// TODO 4: Write main(). It starts MPI, chooses a device by the rank within the node, times the
//         generations, sums the population with MPI_Reduce, and prints the two lines.
// >>> solution
// starter: int main(int argc, char** argv) {}
int rank_within_node() {
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
  int rank = 0;
  MPI_Comm_rank(node, &rank);
  MPI_Comm_free(&node);
  return rank;
}

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const int side = argc == 2 ? std::atoi(argv[1]) : 0;
  if (side < 1) {
    if (rank == 0) std::fprintf(stderr, "usage: mpiexec -n RANKS %s SIDE\n", argv[0]);
    MPI_Finalize();
    return 2;
  }
  use_device(rank_within_node());
  const Strip strip = strip_of(side, rank, ranks);
  std::vector<Cell> cells = first_generation(strip);

  // With the barriers, rank 0's clock covers the slowest rank.
  MPI_Barrier(MPI_COMM_WORLD);
  const double start = MPI_Wtime();
  if (strip.rows > 0) evolve(strip, cells);
  MPI_Barrier(MPI_COMM_WORLD);
  const double seconds = MPI_Wtime() - start;

  const long long alive = std::accumulate(cells.begin(), cells.end(), 0LL);
  long long population = 0;
  MPI_Reduce(&alive, &population, 1, MPI_LONG_LONG, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) std::printf("population: %lld\nseconds: %.9f\n", population, seconds);
  MPI_Finalize();
}
// <<< solution
