// Starts and completes point-to-point operations. In a followed call they enter the journal.
#pragma once

#include <mpi.h>

#include <functional>
#include <span>
#include <vector>

#include "mpi/journal.hpp"

namespace hpclab::mpi {

struct Message {
  const void* data;
  int count;
  MPI_Datatype type;
  int peer;
  int tag;
  MPI_Comm comm;
};

// Gives the same message, from a copy in `storage`.
Message pack(const Message& message, std::vector<char>& storage);

// `function` is the student's call. All of these return MPI's error code.
int start_send(const char* function, Act act, const Message& message, MPI_Request* pending);
int start_receive(const char* function, const Message& message, MPI_Request* pending);
int await_message(const char* function, int from, int tag, MPI_Comm comm, MPI_Status* status);

// Calls one of the PMPI_Test functions on these requests, and sets the flag if it is satisfied.
using Test = std::function<int(MPI_Request* requests, int* flag)>;

int test_requests(std::span<MPI_Request> requests, int* flag, const Test& test);
int await_requests(const char* function, Stance stance, std::span<MPI_Request> requests,
                   const Test& test);
int await_request(const char* function, MPI_Request& pending, MPI_Status* status);

void begin_requests();

// Ends the run if a request is left. It must come before any other MPI call, which could write to
// a buffer that is gone.
void end_requests();

}  // namespace hpclab::mpi
