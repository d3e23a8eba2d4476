// Works out from the journals alone which message goes to which receive, by MPI's rules of order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "mpi/journal.hpp"

namespace hpclab::mpi {

struct Posted {
  int rank;
  const Operation* operation;
};

struct Matching {
  // The first pair whose counts or types disagree. The rest is not filled in after one.
  Finding mismatch;
  // A receive from any rank has a message coming, and it is not yet known whose.
  bool is_open = false;
  std::vector<Posted> unreceived;
  std::vector<const Operation*> unsatisfied;                      // receives
  std::vector<std::map<std::uint64_t, std::size_t>> collectives;  // by rank and communicator
};

// Whether a receive or a probe of `receiver` would take this message.
bool accepts(const Posted& receiver, const Posted& message);

Matching match(const Journals& journals);

}  // namespace hpclab::mpi
