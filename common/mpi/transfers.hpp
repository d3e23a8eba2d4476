// The grader's experiments on the calls that move a lab's data: delays, and spoilt results.
// Where rank 0 owns the arrays, what it sends is the upload and what it receives is the download.
// Where each rank owns a part, a message belongs to the exchange.
#pragma once

#include <mpi.h>

#include <cstdint>

#include "mpi/requests.hpp"

namespace hpclab::mpi {

// Before any call by which data leaves this rank: `count` elements, after the first `skipped`.
void contributing(const void* data, int count, MPI_Datatype type, std::int64_t skipped = 0);

// Before a point-to-point send. One that is a half of MPI_Sendrecv has no phase of its own on rank
// 0.
enum class Send { alone, with_receive };
void sending(const Message& message, Send form);

// Before a collective that only sends, or a call that only receives, and so belongs to one phase.
void sending(const void* data, int count, MPI_Datatype type);
void receiving(std::int64_t bytes);

// Before the root's call.
void scattering(std::int64_t bytes);
void gathering(std::int64_t bytes);

// After every rank's call.
void scattered(const void* share, int count, MPI_Datatype type);

}  // namespace hpclab::mpi
