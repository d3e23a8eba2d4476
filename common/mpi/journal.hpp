// What one rank has done in the current call. These structs travel to rank 0 as bytes.
#pragma once

#include <cstdint>
#include <vector>

#include "mpi/finding.hpp"
#include "mpi/signature.hpp"

namespace hpclab::mpi {

enum class Act { standard_send, synchronous_send, buffered_send, receive, probe, collective };

constexpr bool is_send(Act act) { return act <= Act::buffered_send; }

struct Operation {
  Act act = Act::collective;
  Site site{};
  std::uint64_t comm = 0;  // the same on all its members
  RankSet members = 0;
  int peer = 0;  // in MPI_COMM_WORLD; MPI_ANY_SOURCE until a message has come
  int tag = 0;
  Signature data{};
  bool is_awaited = false;
};

enum class Stance { running, awaits_all, awaits_any, returned };

// Where a rank stood at the end of its journal. It may have gone on since.
struct Stop {
  Stance stance = Stance::running;
  Site site{};
};

struct Journal {
  std::vector<Operation> operations;
  Stop stop;
};

// By rank.
using Journals = std::vector<Journal>;

}  // namespace hpclab::mpi
