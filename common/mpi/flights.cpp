#include "mpi/flights.hpp"

#include <chrono>
#include <optional>

#include "mpi/world.hpp"
#include "runtime/activity.hpp"
#include "runtime/request.hpp"

namespace hpclab::mpi {
namespace {

std::optional<double> busy_since_s;
std::chrono::duration<double> late_until{};

auto clock_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

void open_span() {
  if (request().timeline && !busy_since_s) busy_since_s = activity::now();
}

void close_span() {
  if (!busy_since_s) return;
  const activity::Span span{*busy_since_s, activity::now()};
  if (request().timeline) {
    activity::note_span(Phase::exchange, span.start_s, 0, [span] { return span; });
  }
  busy_since_s.reset();
}

}  // namespace

void message_leaves() {
  open_span();
  if (request().latency_s > 0) {
    late_until = clock_time() + std::chrono::duration<double>(request().latency_s);
  }
}

void message_arrives() {
  if (request().latency_s > 0) yield_until([] { return clock_time() >= late_until; });
  close_span();
}

Arrival::Arrival() { open_span(); }

void message_has_left() { close_span(); }

}  // namespace hpclab::mpi
