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

// TODO 4: Write main(). It starts MPI, chooses a device by the rank within the node, times the
//         generations, sums the population with MPI_Reduce, and prints the two lines.
int main(int argc, char** argv) {}
