#include "mpi/requests.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "mpi/communicators.hpp"
#include "mpi/watch.hpp"
#include "mpi/world.hpp"
#include "runtime/ranks.hpp"

namespace hpclab::mpi {
namespace {

struct OpenRequest {
  std::size_t index;  // in the journal
  std::vector<char> copy;
};

// MPI may give one handle to all requests that are complete from the start.
std::multimap<MPI_Request, OpenRequest> open_requests;
std::vector<std::vector<char>> buffered_copies;
MPI_Request endless_request = MPI_REQUEST_NULL;

std::size_t record_message(const char* function, Act act, const Message& message,
                           const Communicator& comm) {
  Operation operation = operation_on(comm, act, function);
  operation.peer = message.peer == MPI_ANY_SOURCE ? MPI_ANY_SOURCE : comm.world_rank(message.peer);
  operation.tag = message.tag;
  operation.data = signature_of(message.count, message.type);
  return record(operation);
}

const Communicator* followed(const Message& message) {
  return message.peer == MPI_PROC_NULL ? nullptr : mpi::followed(message.comm);
}

int post_send(Act act, const Message& message, MPI_Request* pending) {
  auto* post = PMPI_Isend;
  if (act == Act::synchronous_send) post = PMPI_Issend;
  if (act == Act::buffered_send) post = PMPI_Ibsend;
  return post(message.data, message.count, message.type, message.peer, message.tag, message.comm,
              pending);
}

// Lets a standard send go on by itself, and puts a complete request in its place.
void buffer_send(MPI_Request& pending) {
  const auto found = open_requests.find(pending);
  if (found == open_requests.end() || found->second.copy.empty()) return;
  auto entry = open_requests.extract(found);
  buffered_copies.emplace_back().swap(entry.mapped().copy);
  PMPI_Request_free(&pending);
  PMPI_Isend(nullptr, 0, MPI_BYTE, MPI_PROC_NULL, 0, driver_comm(), &pending);
  entry.key() = pending;
  open_requests.insert(std::move(entry));
}

}  // namespace

Message pack(const Message& message, std::vector<char>& storage) {
  int room = 0;
  PMPI_Pack_size(message.count, message.type, message.comm, &room);
  storage.resize(static_cast<std::size_t>(room) + 1);
  // A message to oneself, since MPICH's MPI_Pack refuses MPI_BOTTOM.
  MPI_Status status;
  PMPI_Sendrecv(message.data, message.count, message.type, ranks::own(), packing_tag,
                storage.data(), room, MPI_PACKED, ranks::own(), packing_tag, driver_comm(),
                &status);
  int bytes = 0;
  PMPI_Get_count(&status, MPI_PACKED, &bytes);
  return {storage.data(), bytes, MPI_PACKED, message.peer, message.tag, message.comm};
}

int start_send(const char* function, Act act, const Message& message, MPI_Request* pending) {
  const Communicator* comm = followed(message);
  if (comm == nullptr) return post_send(act, message, pending);
  // A standard send waits for its receive. It goes from a copy, so that it can yet be buffered.
  std::vector<char> copy;
  const int status = act == Act::standard_send
                         ? post_send(Act::synchronous_send, pack(message, copy), pending)
                         : post_send(act, message, pending);
  if (status != MPI_SUCCESS) return status;
  open_requests.emplace(
      *pending, OpenRequest{record_message(function, act, message, *comm), std::move(copy)});
  return status;
}

int start_receive(const char* function, const Message& message, MPI_Request* pending) {
  const int status = PMPI_Irecv(const_cast<void*>(message.data), message.count, message.type,
                                message.peer, message.tag, message.comm, pending);
  const Communicator* comm = followed(message);
  if (comm == nullptr || status != MPI_SUCCESS) return status;
  const std::size_t index = record_message(function, Act::receive, message, *comm);
  open_requests.emplace(*pending, OpenRequest{index, {}});
  if (message.peer == MPI_ANY_SOURCE) watch_source(index, *pending, comm->members);
  return status;
}

int await_message(const char* function, int from, int tag, MPI_Comm comm, MPI_Status* status) {
  int error = MPI_SUCCESS;
  const auto is_there = [&] {
    int found = 0;
    error = PMPI_Iprobe(from, tag, comm, &found, status);
    return found != 0 || error != MPI_SUCCESS;
  };
  if (is_there()) return error;
  const Message wanted{nullptr, 0, MPI_BYTE, from, tag, comm};
  std::vector<std::size_t> awaited;
  if (const Communicator* known = followed(wanted)) {
    awaited.push_back(record_message(function, Act::probe, wanted, *known));
  }
  wait_until(is_there, function, Stance::awaits_all, awaited);
  return error;
}

int test_requests(std::span<MPI_Request> requests, int* flag, const Test& test) {
  if (!is_following()) return test(requests.data(), flag);
  note_sources();
  // A receive from any rank must not be freed before its source is noted, so the test sees a
  // request that never ends in its place.
  std::vector<MPI_Request> tested;
  for (MPI_Request& pending : requests) {
    if (sends_are_buffered()) buffer_send(pending);
    tested.push_back(is_source_unknown(pending) ? endless_request : pending);
  }
  const int status = test(tested.empty() ? requests.data() : tested.data(), flag);
  for (std::size_t i = 0; i < requests.size(); ++i) {
    if (tested[i] != MPI_REQUEST_NULL) continue;
    const auto found = open_requests.find(requests[i]);
    if (found != open_requests.end()) open_requests.erase(found);
    requests[i] = MPI_REQUEST_NULL;
  }
  return status;
}

int await_requests(const char* function, Stance stance, std::span<MPI_Request> requests,
                   const Test& test) {
  std::vector<std::size_t> awaited;
  for (MPI_Request pending : requests) {
    const auto found = open_requests.find(pending);
    if (found != open_requests.end()) awaited.push_back(found->second.index);
  }
  int error = MPI_SUCCESS;
  const auto is_over = [&] {
    int flag = 0;
    error = test_requests(requests, &flag, test);
    return flag != 0 || error != MPI_SUCCESS;
  };
  wait_until(is_over, function, stance, awaited);
  return error;
}

int await_request(const char* function, MPI_Request& pending, MPI_Status* status) {
  return await_requests(function, Stance::awaits_all, {&pending, 1},
                        [&](MPI_Request* one, int* flag) { return PMPI_Test(one, flag, status); });
}

void begin_requests() {
  PMPI_Irecv(nullptr, 0, MPI_BYTE, ranks::own(), unused_tag, driver_comm(), &endless_request);
}

void end_requests() {
  if (open_requests.empty()) {
    PMPI_Cancel(&endless_request);
    PMPI_Wait(&endless_request, MPI_STATUS_IGNORE);
    return;
  }
  std::size_t first = open_requests.begin()->second.index;
  for (const auto& [handle, open] : open_requests) first = std::min(first, open.index);
  const Site& site = recorded(first).site;
  end_run({{std::string("started an ") + site.function + " on " + name_rank(ranks::own()) +
                " that was never completed. Is an MPI_Wait missing, or the request overwritten?",
            site}});
}

}  // namespace hpclab::mpi
