#include "mpi/world.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <vector>

#include "runtime/request.hpp"

namespace hpclab::mpi {
namespace {

struct Seat {
  std::array<char, MPI_MAX_PROCESSOR_NAME> host;
  cpu_set_t cores;
};

int ranks_in_world = 1;
MPI_Comm world_copy = MPI_COMM_NULL;
bool cores_are_shared = true;  // until the survey says otherwise

std::vector<Seat> gather_seats() {
  Seat own{};
  int length = 0;
  PMPI_Get_processor_name(own.host.data(), &length);
  sched_getaffinity(0, sizeof own.cores, &own.cores);
  std::vector<Seat> seats(static_cast<std::size_t>(ranks_in_world));
  MPI_Request pending = MPI_REQUEST_NULL;
  PMPI_Iallgather(&own, sizeof own, MPI_BYTE, seats.data(), sizeof own, MPI_BYTE, world_copy,
                  &pending);
  yield_until([&] { return has_finished(pending); });
  return seats;
}

// Whether the ranks that may run on this seat's cores outnumber all the cores that they have.
bool is_crowded(const Seat& seat, const std::vector<Seat>& seats) {
  cpu_set_t cores = seat.cores;
  int rivals = 0;
  for (const Seat& other : seats) {
    cpu_set_t common{};
    CPU_AND(&common, &seat.cores, &other.cores);
    if (other.host != seat.host || CPU_COUNT(&common) == 0) continue;
    CPU_OR(&cores, &cores, &other.cores);
    ++rivals;
  }
  return rivals > CPU_COUNT(&cores);
}

}  // namespace

void survey_world() {
  PMPI_Comm_size(MPI_COMM_WORLD, &ranks_in_world);
  MPI_Request pending = MPI_REQUEST_NULL;
  PMPI_Comm_idup(MPI_COMM_WORLD, &world_copy, &pending);
  yield_until([&] { return has_finished(pending); });
  const std::vector<Seat> seats = gather_seats();
  cores_are_shared = std::any_of(seats.begin(), seats.end(),
                                 [&](const Seat& seat) { return is_crowded(seat, seats); });
}

int world_size() { return ranks_in_world; }
MPI_Comm driver_comm() { return world_copy; }
bool must_yield() { return cores_are_shared || request().traced; }

bool has_finished(MPI_Request& pending) {
  int finished = 0;
  return PMPI_Test(&pending, &finished, MPI_STATUS_IGNORE) != MPI_SUCCESS || finished != 0;
}

}  // namespace hpclab::mpi
