#include "mpi/transfers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "mpi/flights.hpp"
#include "mpi/signature.hpp"
#include "mpi/world.hpp"
#include "runtime/activity.hpp"
#include "runtime/events.hpp"
#include "runtime/ledger.hpp"
#include "runtime/page_trap.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"

namespace hpclab::mpi {
namespace {

// Anything shorter is taken for a count or a time rather than for data.
constexpr std::int64_t payload_bytes = 1024;

constexpr std::int64_t least_border_bytes = 64;

// But results may also come in very many short messages.
bool is_result(std::int64_t bytes) {
  static std::int64_t bytes_so_far = 0;
  if (request().spread) return bytes >= least_border_bytes;
  bytes_so_far += bytes;
  return bytes >= payload_bytes || (bytes > 0 && bytes_so_far >= 64 * payload_bytes);
}

void delay_payload(Phase phase, std::int64_t bytes) {
  if (!request().delayed_phase || request().spread) return;
  lift_page_traps();
  if (ranks::own() == 0 && bytes >= payload_bytes) delay_here(phase);
}

bool is_to_itself(const Message& message) {
  int rank = 0;
  PMPI_Comm_rank(message.comm, &rank);
  return rank == message.peer;
}

}  // namespace

// Spoils all that it safely can, since a reduction or a padded share may ignore any one element.
void contributing(const void* data, int count, MPI_Datatype type, std::int64_t skipped) {
  if (request().spread && request().traced) {
    activity::count_traffic(Phase::exchange, static_cast<std::size_t>(bytes_in(count, type)));
  }
  if (!request().sabotage || ranks::own() == 0 || !is_result(bytes_in(count, type))) return;
  MPI_Aint start = 0;
  MPI_Aint stride = 0;
  MPI_Aint span = 0;
  PMPI_Type_get_extent(type, &start, &stride);
  PMPI_Type_get_true_extent(type, &start, &span);
  const bool has_gaps = span != bytes_in(1, type) || stride != span;
  const std::int64_t bytes = has_gaps ? std::min<std::int64_t>(span, 4) : bytes_in(count, type);
  constexpr int huge_in_any_type = 0x7f;
  std::memset(static_cast<std::byte*>(const_cast<void*>(data)) + start + skipped * stride,
              huge_in_any_type, static_cast<std::size_t>(bytes));
  emit(EventKind::sabotaged);
}

void sending(const void* data, int count, MPI_Datatype type) {
  if (request().delayed_phase) delay_payload(Phase::upload, bytes_in(count, type));
  contributing(data, count, type);
}

void sending(const Message& message, Send form) {
  if (message.peer == MPI_PROC_NULL) return;
  delay_here(Phase::exchange);
  message_leaves();
  if (request().spread && request().traced && is_to_itself(message)) return;
  if (form == Send::alone) return sending(message.data, message.count, message.type);
  contributing(message.data, message.count, message.type);
}

void receiving(std::int64_t bytes) { delay_payload(Phase::download, bytes); }

void scattering(std::int64_t bytes) {
  if (request().spread) return;
  ledger::report_copy(EventKind::upload, static_cast<std::size_t>(bytes));
  delay_payload(Phase::upload, bytes);
}

void gathering(std::int64_t bytes) {
  if (request().spread) return;
  ledger::report_copy(EventKind::download, static_cast<std::size_t>(bytes));
  receiving(bytes);
}

// The next thing to read a rank's share is its loop. Rank 0's is not delayed if there are others,
// so that the delay reaches its clock only if it waits for them.
void scattered(const void* share, int count, MPI_Datatype type) {
  if (request().delayed_phase == Phase::compute && share != MPI_IN_PLACE && !request().spread &&
      (ranks::own() != 0 || world_size() == 1)) {
    lift_page_traps();
    set_page_trap(
        {static_cast<const std::byte*>(share), static_cast<std::size_t>(bytes_in(count, type))});
  }
}

}  // namespace hpclab::mpi
