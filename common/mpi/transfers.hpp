// The grader's experiments on the calls that move a lab's data: delays, and spoilt results.
// Rank 0 owns the arrays, so what it sends is the upload and what it receives is the download.
#pragma once

#include <mpi.h>

#include <cstdint>

namespace hpclab::mpi {

// Before any call by which data leaves this rank: `count` elements, after the first `skipped`.
void contributing(const void* data, int count, MPI_Datatype type, std::int64_t skipped = 0);

// Before a call that only sends, or only receives, and so belongs to one phase.
void sending(const void* data, int count, MPI_Datatype type);
void receiving(std::int64_t bytes);

// Before the root's call.
void scattering(std::int64_t bytes);
void gathering(std::int64_t bytes);

// After every rank's call.
void scattered(const void* share, int count, MPI_Datatype type);

}  // namespace hpclab::mpi
