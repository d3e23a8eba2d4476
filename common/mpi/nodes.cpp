#include "mpi/nodes.hpp"

#include <mpi.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <string>

#include "runtime/cluster.hpp"
#include "runtime/ranks.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::mpi {

std::optional<int> pretended_node() {
  if (!cluster::is_pretended()) return std::nullopt;
  return ranks::own() % cluster::pretended_nodes;
}

void pretend_local_rank() {
  if (!cluster::is_pretended()) return;
  const std::string rank = std::to_string(ranks::own() / cluster::pretended_nodes);
  for (const char* name :
       {"MPI_LOCALRANKID", "OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_NODE_RANK",
        "MV2_COMM_WORLD_LOCAL_RANK", "SLURM_LOCALID"}) {
    if (std::getenv(name) != nullptr) setenv(name, rank.c_str(), 1);
  }
}

HPCLAB_WRAP(MPI_Get_processor_name)(char* name, int* length) {
  if (!cluster::is_pretended()) return PMPI_Get_processor_name(name, length);
  *length = std::snprintf(name, MPI_MAX_PROCESSOR_NAME, "%s", ranks::node().c_str());
  return MPI_SUCCESS;
}

HPCLAB_WRAP(gethostname)(char* name, std::size_t room) noexcept {
  if (!cluster::is_pretended()) return HPCLAB_REAL(gethostname)(name, room);
  std::snprintf(name, room, "%s", ranks::node().c_str());
  return 0;
}

}  // namespace hpclab::mpi

std::string hpclab::ranks::node() {
  if (const std::optional<int> number = mpi::pretended_node()) {
    return "node" + std::to_string(*number);
  }
  std::array<char, MPI_MAX_PROCESSOR_NAME> name{};
  int length = 0;
  PMPI_Get_processor_name(name.data(), &length);
  return name.data();
}
