// The grader's side of runtime/protocol.hpp: a running driver, which makes one call after another.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "execute/process.hpp"
#include "runtime/protocol.hpp"

namespace hpclab {

struct CallOptions {
  std::size_t repeats = 1;
  bool traced = false;
  bool sabotage = false;
  bool in_order = false;
  std::optional<Phase> delayed_phase;
  double delay_s = 0;
  std::optional<unsigned> sabotaged_rank;
  bool timeline = false;

  bool spoils_work() const { return sabotage || sabotaged_rank; }
};

struct Event {
  EventKind kind;
  int rank = 0;
  Words stack;
  std::string text;
  std::string place;  // "cuda.cu:21", once the stack has been looked up
};

struct Timing {
  double total_s = 0;
  std::array<double, all_phases.size()> phases_s{};  // as the student's code reported them
};

struct Reply {
  std::vector<Event> events;
  std::vector<Timing> timings;
  std::string printed;
  std::optional<Outcome> ending;  // if the driver did not live to finish the request

  bool has(EventKind kind) const;
};

// mpiexec passes each rank's output on as it comes, so one rank's line can cut into another's.
class LineMender {
 public:
  // The whole line that ends where this one does.
  std::string mend(std::string line);

 private:
  Lines unfinished_;
};

class DriverSession {
 public:
  DriverSession(const Command& command, unsigned ranks, fs::path bulk_file)
      : process_(command), ranks_(ranks), bulk_file_(std::move(bulk_file)) {}

  // `limit_s` is for each repeat.
  Reply call(const CallOptions& options, unsigned limit_s, const std::string& parameters);

 private:
  bool await(EventKind from_all_ranks, Reply& reply);
  void take_bulk_events(Reply& reply) const;

  Process process_;
  LineMender mender_;
  unsigned ranks_;
  fs::path bulk_file_;
  bool is_ready_ = false;
};

}  // namespace hpclab
