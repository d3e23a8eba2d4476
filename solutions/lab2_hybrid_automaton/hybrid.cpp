// Each rank keeps its strip on a device, and only the halos travel. Nothing here knows whether that
// device speaks CUDA or OpenCL, so the steps cuda_mpi and opencl_mpi share this file.

#include <mpi.h>

#include <vector>

#include "life.hpp"

int rank_within_node() {
  // TODO 1: Make a communicator of the ranks that share this node, and find this rank in it.
  // >>> solution
  // starter: return 0;
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
  int rank = 0;
  MPI_Comm_rank(node, &rank);
  MPI_Comm_free(&node);
  return rank;
  // <<< solution
}

Phases evolve_hybrid(const Game& game, Strip strip, const Cell* start, Cell* end) {
  Phases phases{};
  hpclab::Stopwatch watch;

  // TODO 2: Choose the device, return if this rank has no rows, and make the device's strip and
  //         room for two faces and two halos. Upload the strip.
  // >>> solution
  choose_device();  // a collective, so the idle ranks take part
  if (strip.rows == 0) return {};
  const std::unique_ptr<DeviceStrip> device = make_device_strip(game, strip.rows);
  std::vector<Cell> top(game.width);
  std::vector<Cell> bottom(game.width);
  std::vector<Cell> above(game.width);
  std::vector<Cell> below(game.width);
  phases.setup_s += watch.lap();
  device->upload(start);
  phases.upload_s += watch.lap();
  // <<< solution

  // TODO 3: In each generation, take the faces off the device, exchange them, put the halos on the
  //         device, and compute. Add a lap to the right phase after each.
  // >>> solution
  for (std::size_t generation = 0; generation < game.generations; ++generation) {
    device->download_faces(top.data(), bottom.data());
    phases.download_s += watch.lap();
    exchange_halos(game, top.data(), bottom.data(), above.data(), below.data());
    phases.exchange_s += watch.lap();
    device->upload_halos(above.data(), below.data());
    phases.upload_s += watch.lap();
    device->start_rows(0, strip.rows);
    device->finish_generation();
    phases.compute_s += watch.lap();
  }
  // <<< solution

  // TODO 4: Download the strip.
  // >>> solution
  device->download(end);
  phases.download_s += watch.lap();
  // <<< solution
  return phases;
}
