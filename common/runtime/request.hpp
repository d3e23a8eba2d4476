// The grader's current request, and the experiments that it asks for.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/protocol.hpp"

namespace hpclab {

struct Request {
  std::size_t repeats = 1;
  unsigned limit_s = 0;     // for each repeat
  bool traced = false;      // fence buffers and report launches and copies; never set when timing
  bool sabotage = false;    // spoil the work of the device or of the other ranks
  int sabotaged_rank = -1;  // if it is a rank: spoil the work of that one's device alone
  bool spread = false;      // each rank holds its own part, so messages belong to the exchange
  bool timeline = false;    // report when each operation ran
  double latency_s = 0;     // added to each message
  bool in_order = false;  // wait for the device after each launch and copy, or the delayed phase's
  std::optional<Phase> delayed_phase;
  double delay_s = 0;
  std::map<std::string, std::string> values;  // every word, the lab's parameters too
};

void begin_request(std::string_view line);
const Request& request();

bool must_skip_kernels();
bool must_wait_after(Phase phase);

// True at most once in a request: for the first operation of the phase that is to be delayed. Its
// caller must see to it that serve_delay() runs before that operation does.
bool claim_delay(Phase phase);

// Sleeps for the requested time. Any thread or signal handler may call it.
void serve_delay();

// Both at once, for an operation that runs on the calling thread.
void delay_here(Phase phase);

// Whether a claimed delay, and so the operation behind it, has yet to finish.
bool delay_is_pending();

}  // namespace hpclab
