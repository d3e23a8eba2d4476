#include "execute/activity.hpp"

#include <algorithm>
#include <sstream>

namespace hpclab {

std::vector<Seat> seats_in(const Reply& reply) {
  constexpr unsigned most_devices = 1024;
  std::vector<Seat> seats;
  for (const Event& event : reply.events) {
    Seat seat{.rank = event.rank, .place = event.place};
    std::istringstream text(event.text);
    if (event.kind == EventKind::seat && text >> seat.device >> seat.devices >> seat.node &&
        seat.devices <= most_devices && seat.device < std::max(seat.devices, 1U)) {
      seats.push_back(seat);
    }
  }
  std::ranges::sort(seats, {}, &Seat::rank);
  return seats;
}

std::vector<Operation> operations_in(const Reply& reply) {
  std::vector<Operation> operations;
  for (const Event& event : reply.events) {
    if (event.kind != EventKind::span) continue;
    Operation operation{event.rank};
    std::string name;
    std::istringstream text(event.text);
    text >> name >> operation.queued_s >> operation.start_s >> operation.end_s >> operation.threads;
    const std::optional<Phase> phase = phase_named(name);
    if (!text || !phase) continue;
    operation.phase = *phase;
    operations.push_back(operation);
  }
  std::ranges::stable_sort(operations, {}, &Operation::rank);
  return operations;
}

}  // namespace hpclab
