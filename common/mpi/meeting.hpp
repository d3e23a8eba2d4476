// Before a followed collective, its ranks meet and compare their arguments. MPI itself may hang,
// crash or go on with wrong data if they differ.
#pragma once

#include <mpi.h>

#include <optional>

#include "mpi/communicators.hpp"

namespace hpclab::mpi {

// What a rank sends to, or expects from, each rank of the communicator.
struct Amounts {
  int count = 0;
  MPI_Datatype type = MPI_DATATYPE_NULL;
  const int* counts = nullptr;  // by rank, instead of `count`
  std::optional<int> peer{};    // the only rank, instead of all

  int count_for(int rank) const { return counts != nullptr ? counts[rank] : count; }
};

// It leaves out the arguments that MPI ignores on this rank, which may hold anything.
struct Collective {
  const char* function;
  MPI_Comm comm;
  std::optional<Amounts> out{};
  std::optional<Amounts> in{};
  int root = 0;
  MPI_Op reduction = MPI_OP_NULL;
  Amounts operand{};
};

// Waits for all the communicator's ranks, as MPI lets any collective do. Ends the run if they
// disagree. Does nothing unless the call is followed.
void meet(const Collective& call);

}  // namespace hpclab::mpi
