// What a reply tells of each rank: where it sat, and when its operations ran.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "execute/driver_session.hpp"

namespace hpclab {

struct Seat {
  int rank = 0;
  std::string node;
  unsigned device = 0;
  unsigned devices = 0;  // on the node; 0 if the rank used none
  std::string place;     // where it chose its device
};

// Times are in seconds from the start of the call.
struct Operation {
  int rank = 0;
  Phase phase = Phase::compute;
  double queued_s = 0;
  double start_s = 0;
  double end_s = 0;
  double threads = 0;
};

// Both are in the order of the ranks.
std::vector<Seat> seats_in(const Reply& reply);
std::vector<Operation> operations_in(const Reply& reply);

}  // namespace hpclab
