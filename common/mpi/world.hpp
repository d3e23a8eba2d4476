// What the driver knows about all the ranks, and how a rank waits without taking another's core.
#pragma once

#include <mpi.h>

#include <thread>

namespace hpclab::mpi {

// Every rank calls it, once MPI has started.
void survey_world();

int world_size();

// A copy of MPI_COMM_WORLD, so that the student's messages can never match the driver's.
MPI_Comm driver_comm();

enum DriverTag { unused_tag, packing_tag, report_tag, ruling_tag };

// Whether blocking calls give way to nonblocking ones, since MPI's own waits spin. It is the same
// on all ranks: a blocking collective does not match a nonblocking one.
bool must_yield();

template <typename Done>
void yield_until(Done done) {
  while (!done()) std::this_thread::yield();
}

// Frees the request if so. A failed one is finished too.
bool has_finished(MPI_Request& pending);

}  // namespace hpclab::mpi
