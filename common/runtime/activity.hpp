// What a rank did during a call: how much it moved, when, and on which device.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "runtime/protocol.hpp"

namespace hpclab::activity {

// Just before the clock starts.
void begin();
// After the last call of a request.
void report();

// Seconds since begin(), which all ranks leave together.
double now();

// In a traced call, adds to the total of the calling line.
void count_traffic(Phase phase, std::size_t bytes);

struct Span {
  double start_s;
  double end_s;
};

// For a request with a timeline. `resolve` is called once the device is idle.
void note_span(Phase phase, double queued_s, std::size_t threads,
               std::function<std::optional<Span>()> resolve);

// The student's code has chosen a device.
void note_choice();
// It allocates or launches on device `number` of `count`.
void note_device(int number, int count);

}  // namespace hpclab::activity
