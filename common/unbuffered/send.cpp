// Loaded into a whole MPI program, which is not traced. Its sends then wait for their receives, as
// long ones do anyway, so that a deadlock shows with short messages too.

#include <mpi.h>

int MPI_Send(const void* buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm) {
  return PMPI_Ssend(buf, count, datatype, dest, tag, comm);
}
