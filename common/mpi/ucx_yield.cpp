// Some calls have no nonblocking form to yield in, such as MPI_Comm_split, and others are not
// wrapped. Open MPI yields in those by itself. MPICH spins in UCX, so this takes UCX's turn over.

#include <dlfcn.h>
#include <mpi.h>

#include <thread>

#include "mpi/world.hpp"

// An older C library has dlsym only with -ldl.
#if defined(MPICH) && __GLIBC_PREREQ(2, 34)

// Gives the number of events that it has handled. Weak, in case UCX is linked statically.
extern "C" [[gnu::weak]] unsigned ucp_worker_progress(void* worker) {
  static auto* const real =
      reinterpret_cast<unsigned (*)(void*)>(dlsym(RTLD_NEXT, "ucp_worker_progress"));
  constexpr unsigned idle_turns_before_yield = 32;
  static thread_local unsigned idle_turns = 0;
  const unsigned events = real(worker);
  if (events == 0 && ++idle_turns % idle_turns_before_yield == 0 && hpclab::mpi::must_yield()) {
    std::this_thread::yield();
  }
  return events;
}

#endif
