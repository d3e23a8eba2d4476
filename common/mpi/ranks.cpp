// A call that all the ranks of MPI_COMM_WORLD make together.

#include "runtime/ranks.hpp"

#include <mpi.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <thread>

#include "mpi/communicators.hpp"
#include "mpi/imports.hpp"
#include "mpi/nodes.hpp"
#include "mpi/requests.hpp"
#include "mpi/watch.hpp"
#include "mpi/world.hpp"
#include "runtime/events.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

namespace hpclab::ranks {
namespace {

int own_rank = 0;
bool can_follow = false;

[[noreturn]] void end_call(const std::string& text) {
  emit(EventKind::ended, text, current_stack());
  _exit(1);
}

// NOLINTNEXTLINE(readability-non-const-parameter): MPI fixes the signature
void on_error(MPI_Comm* /*comm*/, int* code, ...) {
  if (mpi::is_peeking()) return;
  int error_class = 0;
  int length = 0;
  std::array<char, MPI_MAX_ERROR_STRING> text{};
  PMPI_Error_class(*code, &error_class);
  PMPI_Error_string(error_class, text.data(), &length);
  if (error_class == MPI_ERR_TRUNCATE || error_class == MPI_ERR_IN_STATUS) {
    mpi::await_better_report();
  }
  end_call(
      std::string("made an MPI call that failed: ") + text.data() + "." +
      (error_class == MPI_ERR_TRUNCATE ? " Do the sender's and the receiver's counts agree?" : ""));
}

}  // namespace

void start() {
  int provided = 0;
  PMPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  PMPI_Comm_rank(MPI_COMM_WORLD, &own_rank);
  mpi::survey_world();
  mpi::pretend_local_rank();
  mpi::name_predefined_communicators();
  can_follow = mpi::world_size() <= mpi::most_followed_ranks && mpi::can_follow_program();
  MPI_Errhandler handler = MPI_ERRHANDLER_NULL;
  PMPI_Comm_create_errhandler(on_error, &handler);
  for (MPI_Comm comm : {MPI_COMM_WORLD, MPI_COMM_SELF, mpi::driver_comm()}) {
    PMPI_Comm_set_errhandler(comm, handler);
  }
}

void stop() { PMPI_Finalize(); }
int own() { return own_rank; }
int count() { return mpi::world_size(); }
bool uses_mpi() { return true; }

std::string share(std::string_view request) {
  std::array<char, 4096> line{};
  request.copy(line.data(), line.size() - 1);
  MPI_Request pending = MPI_REQUEST_NULL;
  PMPI_Ibcast(line.data(), line.size(), MPI_CHAR, 0, mpi::driver_comm(), &pending);
  // Sleeps, because another program may be timed on these cores meanwhile.
  while (!mpi::has_finished(pending)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return line.data();
}

void wait_for_all() {
  MPI_Request pending = MPI_REQUEST_NULL;
  PMPI_Ibarrier(mpi::driver_comm(), &pending);
  mpi::yield_until([&] { return mpi::has_finished(pending); });
}

void before_call() {
  if (!can_follow || !request().traced) return;
  mpi::begin_following();
  mpi::begin_requests();
}

void after_return() {
  if (!mpi::is_following()) return;
  mpi::end_requests();
  mpi::end_following();
}

HPCLAB_WRAP(MPI_Init)(int* /*argc*/, char*** /*argv*/) {
  end_call("called MPI_Init, which the driver has already done. Leave it out.");
}

HPCLAB_WRAP(MPI_Finalize)() {
  end_call("called MPI_Finalize, which the driver does after the last call. Leave it out.");
}

HPCLAB_WRAP(MPI_Abort)(MPI_Comm /*comm*/, int /*code*/) { end_call("called MPI_Abort."); }

}  // namespace hpclab::ranks
