#include "mpi/communicators.hpp"

#include <map>
#include <numeric>

#include "mpi/watch.hpp"

namespace hpclab::mpi {
namespace {

// A freed communicator stays until MPI gives its handle to a new one.
std::map<MPI_Comm, Communicator> communicators;

std::uint64_t mix(std::uint64_t name, std::uint64_t number) {
  constexpr std::uint64_t odd_with_mixed_bits = 0x9e3779b97f4a7c15;
  name = (name ^ number) * odd_with_mixed_bits;
  return name ^ (name >> 32);
}

std::vector<int> world_ranks_of(MPI_Comm comm) {
  MPI_Group group = MPI_GROUP_NULL;
  MPI_Group world = MPI_GROUP_NULL;
  PMPI_Comm_group(comm, &group);
  PMPI_Comm_group(MPI_COMM_WORLD, &world);
  int size = 0;
  PMPI_Group_size(group, &size);
  std::vector<int> ranks(static_cast<std::size_t>(size));
  std::iota(ranks.begin(), ranks.end(), 0);
  std::vector<int> members(ranks.size());
  PMPI_Group_translate_ranks(group, size, ranks.data(), world, members.data());
  PMPI_Group_free(&group);
  PMPI_Group_free(&world);
  return members;
}

// The communicators of one origin have no member in common, so the first tells them apart.
void name_communicator(MPI_Comm comm, std::uint64_t origin) {
  Communicator named{.members = world_ranks_of(comm)};
  named.name = mix(origin, static_cast<std::uint64_t>(named.world_rank(0)));
  PMPI_Comm_rank(comm, &named.own);
  communicators[comm] = named;
}

}  // namespace

void name_predefined_communicators() {
  name_communicator(MPI_COMM_WORLD, mix(0, 1));
  name_communicator(MPI_COMM_SELF, mix(0, 2));
}

void name_child(MPI_Comm parent, MPI_Comm child) {
  const auto found = communicators.find(parent);
  if (found == communicators.end()) return;
  const std::uint64_t origin = mix(found->second.name, ++found->second.children);
  if (child != MPI_COMM_NULL) name_communicator(child, origin);
}

const Communicator* followed(MPI_Comm comm) {
  if (!is_following()) return nullptr;
  const auto found = communicators.find(comm);
  return found == communicators.end() ? nullptr : &found->second;
}

Operation operation_on(const Communicator& comm, Act act, const char* function) {
  Operation operation{act, site_of(function), comm.name};
  for (const int member : comm.members) operation.members |= only(member);
  return operation;
}

}  // namespace hpclab::mpi
