// The student's point-to-point calls.

#include <mpi.h>

#include <thread>
#include <vector>

#include "mpi/flights.hpp"
#include "mpi/requests.hpp"
#include "mpi/transfers.hpp"
#include "mpi/watch.hpp"
#include "mpi/world.hpp"
#include "runtime/page_trap.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::mpi {
namespace {

int begin_send(const char* function, Act act, const Message& message, MPI_Request* pending) {
  sending(message, Send::alone);
  return start_send(function, act, message, pending);
}

int complete_send(const char* function, Act act, decltype(PMPI_Send) blocking,
                  const Message& message) {
  if (!must_yield()) {
    return blocking(message.data, message.count, message.type, message.peer, message.tag,
                    message.comm);
  }
  MPI_Request pending = MPI_REQUEST_NULL;
  const int error = start_send(function, act, message, &pending);
  return error != MPI_SUCCESS ? error : await_request(function, pending, MPI_STATUS_IGNORE);
}

int send_message(const char* function, Act act, decltype(PMPI_Send) blocking,
                 const Message& message) {
  sending(message, Send::alone);
  const int error = complete_send(function, act, blocking, message);
  message_has_left();
  return error;
}

int receive_message(const char* function, const Message& message, MPI_Status* status) {
  if (!must_yield() || message.peer == MPI_PROC_NULL) {
    return PMPI_Recv(const_cast<void*>(message.data), message.count, message.type, message.peer,
                     message.tag, message.comm, status);
  }
  MPI_Request pending = MPI_REQUEST_NULL;
  const int error = start_receive(function, message, &pending);
  return error != MPI_SUCCESS ? error : await_request(function, pending, status);
}

int exchange(const char* function, const Message& out, const Message& in, MPI_Status* status) {
  MPI_Request pending = MPI_REQUEST_NULL;
  const int send_error = start_send(function, Act::standard_send, out, &pending);
  if (send_error != MPI_SUCCESS) return send_error;
  const int receive_error = receive_message(function, in, status);
  const int wait_error = await_request(function, pending, MPI_STATUS_IGNORE);
  return receive_error != MPI_SUCCESS ? receive_error : wait_error;
}

}  // namespace

// Wraps the blocking and the nonblocking send of one mode.
#define HPCLAB_WRAP_SENDS(blocking, nonblocking, act)                                     \
  HPCLAB_WRAP(blocking)                                                                   \
  (const void* data, int count, MPI_Datatype type, int to, int tag, MPI_Comm comm) {      \
    return send_message(#blocking, act, P##blocking, {data, count, type, to, tag, comm}); \
  }                                                                                       \
  HPCLAB_WRAP(nonblocking)                                                                \
  (const void* data, int count, MPI_Datatype type, int to, int tag, MPI_Comm comm,        \
   MPI_Request* pending) {                                                                \
    return begin_send(#nonblocking, act, {data, count, type, to, tag, comm}, pending);    \
  }

HPCLAB_WRAP_SENDS(MPI_Send, MPI_Isend, Act::standard_send)
HPCLAB_WRAP_SENDS(MPI_Rsend, MPI_Irsend, Act::standard_send)
HPCLAB_WRAP_SENDS(MPI_Ssend, MPI_Issend, Act::synchronous_send)
HPCLAB_WRAP_SENDS(MPI_Bsend, MPI_Ibsend, Act::buffered_send)

HPCLAB_WRAP(MPI_Recv)
(void* data, int count, MPI_Datatype type, int from, int tag, MPI_Comm comm, MPI_Status* status) {
  receiving(bytes_in(count, type));
  const Arrival arrival;
  return receive_message("MPI_Recv", {data, count, type, from, tag, comm}, status);
}

// Not delayed: a right answer may post its receives in any phase.
HPCLAB_WRAP(MPI_Irecv)
(void* data, int count, MPI_Datatype type, int from, int tag, MPI_Comm comm, MPI_Request* pending) {
  if (request().delayed_phase) lift_page_traps();
  return start_receive("MPI_Irecv", {data, count, type, from, tag, comm}, pending);
}

HPCLAB_WRAP(MPI_Sendrecv)
(const void* out, int out_count, MPI_Datatype out_type, int to, int out_tag, void* in, int in_count,
 MPI_Datatype in_type, int from, int in_tag, MPI_Comm comm, MPI_Status* status) {
  sending({out, out_count, out_type, to, out_tag, comm}, Send::with_receive);
  const Arrival arrival;
  if (!must_yield()) {
    return PMPI_Sendrecv(out, out_count, out_type, to, out_tag, in, in_count, in_type, from, in_tag,
                         comm, status);
  }
  return exchange("MPI_Sendrecv", {out, out_count, out_type, to, out_tag, comm},
                  {in, in_count, in_type, from, in_tag, comm}, status);
}

HPCLAB_WRAP(MPI_Sendrecv_replace)
(void* data, int count, MPI_Datatype type, int to, int out_tag, int from, int in_tag, MPI_Comm comm,
 MPI_Status* status) {
  const Message out{data, count, type, to, out_tag, comm};
  sending(out, Send::with_receive);
  const Arrival arrival;
  if (!must_yield()) {
    return PMPI_Sendrecv_replace(data, count, type, to, out_tag, from, in_tag, comm, status);
  }
  std::vector<char> copy;  // a followed send makes its own
  return exchange("MPI_Sendrecv_replace", is_following() ? out : pack(out, copy),
                  {data, count, type, from, in_tag, comm}, status);
}

HPCLAB_WRAP(MPI_Probe)(int from, int tag, MPI_Comm comm, MPI_Status* status) {
  if (!must_yield()) return PMPI_Probe(from, tag, comm, status);
  return await_message("MPI_Probe", from, tag, comm, status);
}

HPCLAB_WRAP(MPI_Iprobe)(int from, int tag, MPI_Comm comm, int* flag, MPI_Status* status) {
  const int error = PMPI_Iprobe(from, tag, comm, flag, status);
  if (must_yield() && error == MPI_SUCCESS && *flag == 0) std::this_thread::yield();
  return error;
}

}  // namespace hpclab::mpi
