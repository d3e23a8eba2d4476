// The hybrid loop again, with the GPU at work while the halos travel. Only the two faces need the
// halos; the rows between them, the interior, can start at once.

#include <vector>

#include "life.hpp"

Phases evolve_overlapped(const Game& game, Strip strip, const Cell* start, Cell* end) {
  Phases phases{};
  hpclab::Stopwatch watch;
  // TODO 1: Bring your evolve_hybrid() over.
  // TODO 2: Start the interior before the exchange, and the faces after it. A strip of one or two
  //         rows has no interior, and one of a single row has one face.
  // >>> solution
  choose_device();
  if (strip.rows == 0) return {};
  const std::unique_ptr<DeviceStrip> device = make_device_strip(game, strip.rows);
  std::vector<Cell> rows(4 * game.width);
  Cell* const top = rows.data();
  Cell* const bottom = top + game.width;
  Cell* const above = bottom + game.width;
  Cell* const below = above + game.width;
  phases.setup_s += watch.lap();
  device->upload(start);
  phases.upload_s += watch.lap();

  for (std::size_t generation = 0; generation < game.generations; ++generation) {
    if (strip.rows > 2) device->start_rows(1, strip.rows - 2);
    device->download_faces(top, bottom);
    phases.download_s += watch.lap();
    exchange_halos(game, top, bottom, above, below);
    phases.exchange_s += watch.lap();
    device->upload_halos(above, below);
    phases.upload_s += watch.lap();
    device->start_rows(0, 1);
    if (strip.rows > 1) device->start_rows(strip.rows - 1, 1);
    device->finish_generation();
    phases.compute_s += watch.lap();  // only the part of the kernels that the exchange did not hide
  }

  device->download(end);
  phases.download_s += watch.lap();
  // <<< solution
  return phases;
}
