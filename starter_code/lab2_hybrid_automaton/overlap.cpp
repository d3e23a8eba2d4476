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
  return phases;
}
