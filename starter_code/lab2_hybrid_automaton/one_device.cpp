// The whole board as one strip, on one device. The steps cuda and opencl share this file.

#include <vector>

#include "life.hpp"

Phases evolve_on_device(const Game& game, const Cell* start, Cell* end) {
  // TODO: The loop is complete. Time it: add a lap to the right phase after each operation.
  Phases phases{};
  hpclab::Stopwatch watch;
  const std::unique_ptr<DeviceStrip> device = make_device_strip(game, game.height);
  std::vector<Cell> top(game.width);
  std::vector<Cell> bottom(game.width);

  device->upload(start);

  for (std::size_t generation = 0; generation < game.generations; ++generation) {
    device->download_faces(top.data(), bottom.data());
    device->upload_halos(bottom.data(), top.data());  // on a torus, a lone strip borders itself
    device->start_rows(0, game.height);
    device->finish_generation();
  }

  device->download(end);
  return phases;
}
