#include "emulator/seal.hpp"

#include <sys/mman.h>

#include <csignal>

#include "emulator/inspector.hpp"
#include "emulator/regions.hpp"
#include "runtime/stack.hpp"

namespace hpclab::emulator {
namespace {

int open_scopes = 0;
struct sigaction earlier_action;

// Any other fault happens again, and reaches the earlier handler.
void on_bad_access(int number, siginfo_t* info, void* /*context*/) {
  if (is_device_address(info->si_addr)) {
    report_host_access("reaches ", info->si_addr, interrupted_stack());
  }
  sigaction(number, &earlier_action, nullptr);
}

// Each time, since MPI and the driver install handlers of their own.
void take_over_bad_accesses() {
  struct sigaction action {};
  struct sigaction replaced {};
  action.sa_sigaction = on_bad_access;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &replaced);
  if (replaced.sa_sigaction != on_bad_access) earlier_action = replaced;
}

}  // namespace

Unsealed::Unsealed() {
  if (open_scopes++ == 0 && is_inspected()) protect_device_memory(PROT_READ | PROT_WRITE);
}

Unsealed::~Unsealed() {
  if (--open_scopes > 0 || !is_inspected()) return;
  take_over_bad_accesses();
  protect_device_memory(PROT_NONE);
}

}  // namespace hpclab::emulator
