// The student's calls that complete requests. Each wait is its test, repeated.

#include <mpi.h>

#include <algorithm>
#include <thread>

#include "mpi/flights.hpp"
#include "mpi/requests.hpp"
#include "mpi/world.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::mpi {
namespace {

std::span<MPI_Request> span_of(MPI_Request* requests, int count) {
  return {requests, requests == nullptr ? 0 : static_cast<std::size_t>(std::max(count, 0))};
}

auto test_one(MPI_Status* status) {
  return [=](MPI_Request* pending, int* flag) { return PMPI_Test(pending, flag, status); };
}

auto test_all(int count, MPI_Status* statuses) {
  return [=](MPI_Request* all, int* flag) { return PMPI_Testall(count, all, flag, statuses); };
}

auto test_any(int count, int* index, MPI_Status* status) {
  return [=](MPI_Request* all, int* flag) { return PMPI_Testany(count, all, index, flag, status); };
}

auto test_some(int count, int* finished, int* indices, MPI_Status* statuses) {
  return [=](MPI_Request* all, int* flag) {
    const int error = PMPI_Testsome(count, all, finished, indices, statuses);
    *flag = error == MPI_SUCCESS && *finished != 0 ? 1 : 0;
    return error;
  };
}

// A student's loop of tests spins as MPI's own waits do.
template <typename RealTest>
int poll(MPI_Request* requests, int count, int* flag, RealTest test) {
  const int error =
      must_yield() ? test_requests(span_of(requests, count), flag, test) : test(requests, flag);
  if (error != MPI_SUCCESS) return error;
  if (*flag != 0) message_arrives();
  if (*flag == 0 && must_yield()) std::this_thread::yield();
  return error;
}

}  // namespace

HPCLAB_WRAP(MPI_Test)(MPI_Request* pending, int* flag, MPI_Status* status) {
  return poll(pending, 1, flag, test_one(status));
}

HPCLAB_WRAP(MPI_Testall)(int count, MPI_Request* all, int* flag, MPI_Status* statuses) {
  return poll(all, count, flag, test_all(count, statuses));
}

HPCLAB_WRAP(MPI_Testany)(int count, MPI_Request* all, int* index, int* flag, MPI_Status* status) {
  return poll(all, count, flag, test_any(count, index, status));
}

HPCLAB_WRAP(MPI_Testsome)
(int count, MPI_Request* all, int* finished, int* indices, MPI_Status* statuses) {
  int flag = 0;
  return poll(all, count, &flag, test_some(count, finished, indices, statuses));
}

HPCLAB_WRAP(MPI_Wait)(MPI_Request* pending, MPI_Status* status) {
  const Arrival arrival;
  if (!must_yield()) return PMPI_Wait(pending, status);
  return await_requests("MPI_Wait", Stance::awaits_all, span_of(pending, 1), test_one(status));
}

HPCLAB_WRAP(MPI_Waitall)(int count, MPI_Request* all, MPI_Status* statuses) {
  const Arrival arrival;
  if (!must_yield()) return PMPI_Waitall(count, all, statuses);
  return await_requests("MPI_Waitall", Stance::awaits_all, span_of(all, count),
                        test_all(count, statuses));
}

HPCLAB_WRAP(MPI_Waitany)(int count, MPI_Request* all, int* index, MPI_Status* status) {
  const Arrival arrival;
  if (!must_yield()) return PMPI_Waitany(count, all, index, status);
  return await_requests("MPI_Waitany", Stance::awaits_any, span_of(all, count),
                        test_any(count, index, status));
}

HPCLAB_WRAP(MPI_Waitsome)
(int count, MPI_Request* all, int* finished, int* indices, MPI_Status* statuses) {
  const Arrival arrival;
  if (!must_yield()) return PMPI_Waitsome(count, all, finished, indices, statuses);
  return await_requests("MPI_Waitsome", Stance::awaits_any, span_of(all, count),
                        test_some(count, finished, indices, statuses));
}

}  // namespace hpclab::mpi
