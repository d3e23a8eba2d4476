// The student's blocking collectives.

#include <mpi.h>

#include "mpi/meeting.hpp"
#include "mpi/transfers.hpp"
#include "mpi/world.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::mpi {
namespace {

int size_of(MPI_Comm comm) {
  int size = 0;
  PMPI_Comm_size(comm, &size);
  return size;
}

int rank_in(MPI_Comm comm) {
  int rank = 0;
  PMPI_Comm_rank(comm, &rank);
  return rank;
}

// `arguments` are those of both forms of the call, up to the communicator.
template <typename Blocking, typename Nonblocking, typename... Arguments>
int collect(const Collective& call, Blocking blocking, Nonblocking nonblocking,
            Arguments... arguments) {
  if (!must_yield()) return blocking(arguments..., call.comm);
  meet(call);
  MPI_Request pending = MPI_REQUEST_NULL;
  int error = nonblocking(arguments..., call.comm, &pending);
  yield_until([&] {
    int finished = 0;
    if (error == MPI_SUCCESS) error = PMPI_Test(&pending, &finished, MPI_STATUS_IGNORE);
    return finished != 0 || error != MPI_SUCCESS;
  });
  return error;
}

Amounts each_of(const int* counts, MPI_Datatype type) { return {0, type, counts}; }

std::int64_t total_bytes(const Amounts& amounts, MPI_Comm comm) {
  std::int64_t bytes = 0;
  for (int rank = size_of(comm) - 1; rank >= 0; --rank) {
    bytes += bytes_in(amounts.count_for(rank), amounts.type);
  }
  return bytes;
}

// The buffer that holds one rank's part of a scatter or a gather.
struct Share {
  const void* data;
  int count;
  MPI_Datatype type;
};

std::optional<Amounts> amounts_of(const Share& share, std::optional<int> peer) {
  if (share.data == MPI_IN_PLACE) return std::nullopt;
  return Amounts{share.count, share.type, nullptr, peer};
}

// Each `begin_` runs the grader's experiments, and gives the call's terms.

Collective begin_scatter(const char* function, const Amounts& all, const Share& share, int root,
                         MPI_Comm comm) {
  Collective call{function, comm, std::nullopt, amounts_of(share, root), root};
  if (rank_in(comm) == root) {
    call.out = all;
    scattering(total_bytes(all, comm));
  }
  return call;
}

// For a buffer with a block for each rank.
void contributing_all(const void* data, const Amounts& all, const int* offsets, MPI_Comm comm) {
  for (int rank = 0; (request().sabotage || request().traced) && rank < size_of(comm); ++rank) {
    contributing(data, all.count_for(rank), all.type,
                 offsets != nullptr ? offsets[rank] : std::int64_t{rank} * all.count);
  }
}

Collective begin_gather(const char* function, const Share& share, const Amounts& all, int root,
                        MPI_Comm comm) {
  Collective call{function, comm, amounts_of(share, root), std::nullopt, root};
  if (rank_in(comm) == root) {
    call.in = all;
    gathering(total_bytes(all, comm));
  } else if (share.data != MPI_IN_PLACE) {
    sending(share.data, share.count, share.type);
  }
  return call;
}

Collective begin_allgather(const char* function, const Share& share, const void* data,
                           const Amounts& all, const int* offsets, MPI_Comm comm) {
  if (share.data != MPI_IN_PLACE) {
    contributing(share.data, share.count, share.type);
    return {function, comm, amounts_of(share, std::nullopt), all};
  }
  const int rank = rank_in(comm);
  contributing_all(data, all, offsets, comm);
  return {function, comm, Amounts{all.count_for(rank), all.type}, all};
}

// One side of an all-to-all.
struct Blocks {
  const void* data;
  Amounts amounts;
  const int* offsets = nullptr;
};

Collective begin_alltoall(const char* function, const Blocks& out, const Blocks& in,
                          MPI_Comm comm) {
  const Blocks& sent = out.data == MPI_IN_PLACE ? in : out;
  contributing_all(sent.data, sent.amounts, sent.offsets, comm);
  return {function, comm, sent.amounts, in.amounts};
}

Collective begin_reduction(const char* function, const void* operand, const void* result, int count,
                           MPI_Datatype type, MPI_Op reduction, MPI_Comm comm, int root = 0) {
  contributing(operand == MPI_IN_PLACE ? result : operand, count, type);
  return {.function = function,
          .comm = comm,
          .root = root,
          .reduction = reduction,
          .operand = {count, type}};
}

}  // namespace

HPCLAB_WRAP(MPI_Barrier)(MPI_Comm comm) {
  return collect({"MPI_Barrier", comm}, PMPI_Barrier, PMPI_Ibarrier);
}

HPCLAB_WRAP(MPI_Bcast)(void* data, int count, MPI_Datatype type, int root, MPI_Comm comm) {
  Collective call{"MPI_Bcast", comm, std::nullopt, Amounts{count, type, nullptr, root}, root};
  if (rank_in(comm) == root) {
    call.out = Amounts{count, type};
    contributing(data, count, type);
  }
  return collect(call, PMPI_Bcast, PMPI_Ibcast, data, count, type, root);
}

HPCLAB_WRAP(MPI_Scatter)
(const void* data, int count, MPI_Datatype type, void* share, int share_count,
 MPI_Datatype share_type, int root, MPI_Comm comm) {
  const Collective call =
      begin_scatter("MPI_Scatter", {count, type}, {share, share_count, share_type}, root, comm);
  if (call.out) contributing_all(data, *call.out, nullptr, comm);
  const int error = collect(call, PMPI_Scatter, PMPI_Iscatter, data, count, type, share,
                            share_count, share_type, root);
  scattered(share, share_count, share_type);
  return error;
}

HPCLAB_WRAP(MPI_Scatterv)
(const void* data, const int* counts, const int* offsets, MPI_Datatype type, void* share,
 int share_count, MPI_Datatype share_type, int root, MPI_Comm comm) {
  const Collective call = begin_scatter("MPI_Scatterv", each_of(counts, type),
                                        {share, share_count, share_type}, root, comm);
  if (call.out) contributing_all(data, *call.out, offsets, comm);
  const int error = collect(call, PMPI_Scatterv, PMPI_Iscatterv, data, counts, offsets, type, share,
                            share_count, share_type, root);
  scattered(share, share_count, share_type);
  return error;
}

HPCLAB_WRAP(MPI_Gather)
(const void* share, int share_count, MPI_Datatype share_type, void* data, int count,
 MPI_Datatype type, int root, MPI_Comm comm) {
  return collect(
      begin_gather("MPI_Gather", {share, share_count, share_type}, {count, type}, root, comm),
      PMPI_Gather, PMPI_Igather, share, share_count, share_type, data, count, type, root);
}

HPCLAB_WRAP(MPI_Gatherv)
(const void* share, int share_count, MPI_Datatype share_type, void* data, const int* counts,
 const int* offsets, MPI_Datatype type, int root, MPI_Comm comm) {
  return collect(begin_gather("MPI_Gatherv", {share, share_count, share_type},
                              each_of(counts, type), root, comm),
                 PMPI_Gatherv, PMPI_Igatherv, share, share_count, share_type, data, counts, offsets,
                 type, root);
}

HPCLAB_WRAP(MPI_Allgather)
(const void* share, int share_count, MPI_Datatype share_type, void* data, int count,
 MPI_Datatype type, MPI_Comm comm) {
  return collect(begin_allgather("MPI_Allgather", {share, share_count, share_type}, data,
                                 {count, type}, nullptr, comm),
                 PMPI_Allgather, PMPI_Iallgather, share, share_count, share_type, data, count,
                 type);
}

HPCLAB_WRAP(MPI_Allgatherv)
(const void* share, int share_count, MPI_Datatype share_type, void* data, const int* counts,
 const int* offsets, MPI_Datatype type, MPI_Comm comm) {
  return collect(begin_allgather("MPI_Allgatherv", {share, share_count, share_type}, data,
                                 each_of(counts, type), offsets, comm),
                 PMPI_Allgatherv, PMPI_Iallgatherv, share, share_count, share_type, data, counts,
                 offsets, type);
}

HPCLAB_WRAP(MPI_Alltoall)
(const void* out, int out_count, MPI_Datatype out_type, void* in, int in_count,
 MPI_Datatype in_type, MPI_Comm comm) {
  return collect(
      begin_alltoall("MPI_Alltoall", {out, {out_count, out_type}}, {in, {in_count, in_type}}, comm),
      PMPI_Alltoall, PMPI_Ialltoall, out, out_count, out_type, in, in_count, in_type);
}

HPCLAB_WRAP(MPI_Alltoallv)
(const void* out, const int* out_counts, const int* out_offsets, MPI_Datatype out_type, void* in,
 const int* in_counts, const int* in_offsets, MPI_Datatype in_type, MPI_Comm comm) {
  return collect(begin_alltoall("MPI_Alltoallv", {out, each_of(out_counts, out_type), out_offsets},
                                {in, each_of(in_counts, in_type), in_offsets}, comm),
                 PMPI_Alltoallv, PMPI_Ialltoallv, out, out_counts, out_offsets, out_type, in,
                 in_counts, in_offsets, in_type);
}

HPCLAB_WRAP(MPI_Reduce)
(const void* operand, void* result, int count, MPI_Datatype type, MPI_Op reduction, int root,
 MPI_Comm comm) {
  return collect(begin_reduction("MPI_Reduce", operand, result, count, type, reduction, comm, root),
                 PMPI_Reduce, PMPI_Ireduce, operand, result, count, type, reduction, root);
}

#define HPCLAB_WRAP_ROOTLESS_REDUCTION(blocking, nonblocking)                                 \
  HPCLAB_WRAP(blocking)                                                                       \
  (const void* operand, void* result, int count, MPI_Datatype type, MPI_Op reduction,         \
   MPI_Comm comm) {                                                                           \
    return collect(begin_reduction(#blocking, operand, result, count, type, reduction, comm), \
                   P##blocking, P##nonblocking, operand, result, count, type, reduction);     \
  }

HPCLAB_WRAP_ROOTLESS_REDUCTION(MPI_Allreduce, MPI_Iallreduce)
HPCLAB_WRAP_ROOTLESS_REDUCTION(MPI_Scan, MPI_Iscan)
HPCLAB_WRAP_ROOTLESS_REDUCTION(MPI_Exscan, MPI_Iexscan)

}  // namespace hpclab::mpi
