// The time that messages are under way: the latency that the grader adds, and the timeline's spans.
#pragma once

namespace hpclab::mpi {

// Before a send.
void message_leaves();

// After a receive, or after a wait for any request. The neighbours send when this rank does, so
// their messages count as late until the latency of its own last one has passed.
void message_arrives();

// Lasts as long as a call that blocks until something arrives.
class Arrival {
 public:
  Arrival();
  Arrival(const Arrival&) = delete;
  Arrival& operator=(const Arrival&) = delete;
  ~Arrival() { message_arrives(); }
};

// After a blocking send.
void message_has_left();

}  // namespace hpclab::mpi
