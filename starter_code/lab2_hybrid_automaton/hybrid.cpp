// Each rank keeps its strip on a device, and only the halos travel. Nothing here knows whether that
// device speaks CUDA or OpenCL, so the steps cuda_mpi and opencl_mpi share this file.

#include <mpi.h>

#include <vector>

#include "life.hpp"

int rank_within_node() {
  // TODO 1: Make a communicator of the ranks that share this node, and find this rank in it.
  return 0;
}

Phases evolve_hybrid(const Game& game, Strip strip, const Cell* start, Cell* end) {
  Phases phases{};
  hpclab::Stopwatch watch;

  // TODO 2: Choose the device, return if this rank has no rows, and make the device's strip and
  //         room for two faces and two halos. Upload the strip.

  // TODO 3: In each generation, take the faces off the device, exchange them, put the halos on the
  //         device, and compute. Add a lap to the right phase after each.

  // TODO 4: Download the strip.
  return phases;
}
