// Traffic on a ring road, by rule 184: in each step, every car with a gap ahead moves into it.
// Each rank keeps a stretch of the road on a device. All of the MPI is in this file.
// Usage: mpiexec -n RANKS ./traffic_cuda [LENGTH]

#include <mpi.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "stretch.hpp"

constexpr int steps = 20;

// World ranks count across all nodes, so they cannot number one node's devices.
int rank_within_node() {
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
  int rank = 0;
  MPI_Comm_rank(node, &rank);
  MPI_Comm_free(&node);
  return rank;
}

// MPI_Sendrecv sends and receives at once. With MPI_Send first, all ranks could wait for ever.
// A lone rank is its own neighbour, and that works too.
Ends exchange(Ends ends, int rank, int ranks) {
  const int left = (rank + ranks - 1) % ranks;
  const int right = (rank + 1) % ranks;
  Ends halos{};
  MPI_Sendrecv(&ends.right, 1, MPI_UINT8_T, right, 0, &halos.left, 1, MPI_UINT8_T, left, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(&ends.left, 1, MPI_UINT8_T, left, 1, &halos.right, 1, MPI_UINT8_T, right, 1,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return halos;
}

// The sum of the cars' places changes if a car is lost or delayed at a seam.
void print_totals(const std::vector<Cell>& cells, long long first, int rank) {
  std::array<long long, 2> mine{};
  long long place = first;
  for (const Cell cell : cells) {
    mine[0] += cell;
    mine[1] += cell * place++;
  }
  std::array<long long, 2> totals{};
  MPI_Reduce(mine.data(), totals.data(), 2, MPI_LONG_LONG, MPI_SUM, 0, MPI_COMM_WORLD);
  if (rank == 0) std::printf("cars: %lld\nsum of places: %lld\n", totals[0], totals[1]);
}

void simulate(long long length) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (length < 3 * ranks || length > 1'000'000'000) {
    throw std::runtime_error("the length must be from 3 cells a rank to 1000000000");
  }

  // Each rank makes its own cells, so none ever holds the whole road.
  const long long first = length * rank / ranks;
  const long long end = length * (rank + 1) / ranks;
  std::vector<Cell> cells;
  for (long long place = first; place < end; ++place) {
    cells.push_back(place * place % 101 < 40 ? 1 : 0);
  }

  const std::unique_ptr<Stretch> stretch = make_stretch(cells, rank_within_node());
  for (int step = 0; step < steps; ++step) {
    stretch->start_interior();  // the device works on while the two messages travel
    stretch->finish_step(exchange(stretch->download_ends(), rank, ranks));
  }
  stretch->download(cells);
  print_totals(cells, first, rank);
}

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  try {
    simulate(argc > 1 ? std::atoll(argv[1]) : 1000);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);  // the other ranks may be waiting for this one
  }
  MPI_Finalize();
}
