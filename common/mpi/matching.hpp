// Works out from the journals alone which message goes to which receive, by MPI's rules of order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "mpi/journal.hpp"

namespace hpclab::mpi {

struct Posted {
  int rank;
  const Operation* operation;
};

struct Matching {
  // Matching stops at either of these two, and the members after them then mean nothing.
  Finding mismatch;      // a pair whose counts or types disagree
  bool is_open = false;  // a receive from any rank has a message coming, but whose is not yet known

  std::vector<Posted> unreceived;
  std::set<const Operation*> unmatched;                           // sends and receives
  RankSet unsatisfied = 0;                                        // the ranks with such a receive
  std::vector<std::map<std::uint64_t, std::size_t>> collectives;  // by rank and communicator
};

// Whether a receive or a probe of `receiver` would take this message.
bool accepts(const Posted& receiver, const Posted& message);

Matching match(const Journals& journals);

}  // namespace hpclab::mpi
