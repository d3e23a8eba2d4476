// Gives each communicator a name on which its members agree, without a message.
#pragma once

#include <mpi.h>

#include <cstdint>
#include <vector>

#include "mpi/journal.hpp"

namespace hpclab::mpi {

struct Communicator {
  std::uint64_t name = 0;
  std::vector<int> members;  // their ranks in MPI_COMM_WORLD
  int own = 0;
  std::uint64_t children = 0;

  int size() const { return static_cast<int>(members.size()); }
  int world_rank(int rank) const { return members.at(static_cast<std::size_t>(rank)); }
};

void name_predefined_communicators();

// Every member of `parent` calls it, in untraced calls too: a communicator may outlive its call.
void name_child(MPI_Comm parent, MPI_Comm child);

// Null if the call is not followed, or if MPI is going to refuse the handle.
const Communicator* followed(MPI_Comm comm);

Operation operation_on(const Communicator& comm, Act act, const char* function);

}  // namespace hpclab::mpi
