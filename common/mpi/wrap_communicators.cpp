// The student's calls that make communicators. They are collectives too.

#include <mpi.h>

#include "mpi/communicators.hpp"
#include "mpi/meeting.hpp"
#include "mpi/nodes.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::mpi {
namespace {

template <typename Real, typename... Arguments>
int derive(const char* function, Real real, MPI_Comm parent, MPI_Comm* child,
           Arguments... arguments) {
  meet({function, parent});
  const int error = real(parent, arguments..., child);
  if (error == MPI_SUCCESS) name_child(parent, *child);
  return error;
}

}  // namespace

HPCLAB_WRAP(MPI_Comm_dup)(MPI_Comm parent, MPI_Comm* child) {
  return derive("MPI_Comm_dup", PMPI_Comm_dup, parent, child);
}

HPCLAB_WRAP(MPI_Comm_create)(MPI_Comm parent, MPI_Group group, MPI_Comm* child) {
  return derive("MPI_Comm_create", PMPI_Comm_create, parent, child, group);
}

HPCLAB_WRAP(MPI_Comm_split)(MPI_Comm parent, int colour, int key, MPI_Comm* child) {
  return derive("MPI_Comm_split", PMPI_Comm_split, parent, child, colour, key);
}

HPCLAB_WRAP(MPI_Comm_split_type)
(MPI_Comm parent, int kind, int key, MPI_Info info, MPI_Comm* child) {
  if (const std::optional<int> node = pretended_node(); node && kind == MPI_COMM_TYPE_SHARED) {
    return derive("MPI_Comm_split_type", PMPI_Comm_split, parent, child, *node, key);
  }
  return derive("MPI_Comm_split_type", PMPI_Comm_split_type, parent, child, kind, key, info);
}

HPCLAB_WRAP(MPI_Cart_create)
(MPI_Comm parent, int dimensions, const int* sizes, const int* periodic, int reorder,
 MPI_Comm* child) {
  return derive("MPI_Cart_create", PMPI_Cart_create, parent, child, dimensions, sizes, periodic,
                reorder);
}

HPCLAB_WRAP(MPI_Cart_sub)(MPI_Comm parent, const int* kept, MPI_Comm* child) {
  return derive("MPI_Cart_sub", PMPI_Cart_sub, parent, child, kept);
}

}  // namespace hpclab::mpi
