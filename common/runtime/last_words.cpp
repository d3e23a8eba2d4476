#include "runtime/last_words.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>

#include "runtime/events.hpp"
#include "runtime/page_trap.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"

namespace hpclab {
namespace {

using Message = std::array<char, 256>;

std::atomic<const Case*> running_case;
std::atomic<bool> has_returned;

const char* describe_array_access(const FencedArray& array, const void* address, Message& message) {
  const std::ptrdiff_t index = array.index_at(address).value_or(0);
  const char* name = array.name().c_str();
  if (index >= 0 && static_cast<std::size_t>(index) < array.count()) {
    std::snprintf(message.data(), message.size(), "wrote %s[%td] after the call had returned.",
                  name, index);
  } else {
    std::snprintf(message.data(), message.size(),
                  "crashed on reaching %s[%td]; the length of %s is %zu.", name, index, name,
                  array.count());
  }
  return message.data();
}

const char* describe_bad_access(const void* address, Message& message) {
  if (const FencedArray* array = array_around(address)) {
    return describe_array_access(*array, address, message);
  }
  constexpr std::uintptr_t near_null = 1U << 20;
  if (reinterpret_cast<std::uintptr_t>(address) >= near_null) {
    return "crashed on memory that it may not use (segmentation fault).";
  }
  return ranks::own() == 0 || request().spread
             ? "crashed on a null pointer. Is an empty vector indexed?"
             : "crashed on a null pointer. The arrays exist on rank 0 only.";
}

const char* describe_signal(int number, const void* address, Message& message) {
  switch (number) {
    case SIGALRM:
      if (has_returned && ranks::uses_mpi()) return "had returned, and waited for the other ranks.";
      std::snprintf(message.data(), message.size(), "was still running after %u s.",
                    request().limit_s);
      return message.data();
    case SIGFPE:
      return "crashed on an integer division by zero, or another arithmetic fault.";
    case SIGABRT:
      return "aborted.";
    case SIGILL:
    case SIGTRAP:
      return "crashed on an illegal instruction. Does a function end without its return?";
    default:
      return describe_bad_access(address, message);
  }
}

void on_signal(int number, siginfo_t* info, void* /*context*/) {
  if (number == SIGSEGV && spring_page_trap(info->si_addr)) return;
  if (number == SIGALRM) emit(EventKind::overdue, "");
  Message message{};
  emit(EventKind::ended, describe_signal(number, info->si_addr, message), interrupted_stack());
  // The other ranks need a moment to say where they stand, before mpiexec ends them.
  if (number == SIGALRM && ranks::uses_mpi()) usleep(300'000);
  _exit(128 + number);
}

void on_exit_call() {
  if (running_case == nullptr) return;
  emit(EventKind::ended, "called exit() instead of returning.", current_stack());
}

[[noreturn]] void on_terminate() {
  const Stack stack = current_stack();
  std::string text = "called std::terminate(). Was a thread left unjoined?";
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    text = std::string("threw an exception: ") + error.what();
  } catch (...) {
    text = "threw an exception.";
  }
  emit(EventKind::ended, text, stack);
  _exit(1);
}

// Repeated for each request, because MPI and OpenCL libraries install handlers of their own.
void install_signal_handlers() {
  static std::array<char, 1 << 17> spare_stack;  // for the report of a stack overflow
  const stack_t alternate{
      .ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
  sigaltstack(&alternate, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM}) {
    sigaction(number, &action, nullptr);
  }
}

}  // namespace

LastWords::LastWords(const Case& loaded) {
  [[maybe_unused]] static const int registered = std::atexit(on_exit_call);
  std::set_terminate(on_terminate);
  install_signal_handlers();
  running_case = &loaded;
}

LastWords::~LastWords() {
  alarm(0);
  running_case = nullptr;
}

void LastWords::restart_clock() {
  has_returned = false;
  alarm(request().limit_s);
}

void LastWords::note_return() { has_returned = true; }

const FencedArray* array_around(const void* address) {
  const Case* loaded = running_case;
  if (loaded == nullptr) return nullptr;
  for (const auto* arrays : {&loaded->inputs(), &loaded->outputs()}) {
    for (const FencedArray& array : *arrays) {
      if (array.index_at(address)) return &array;
    }
  }
  return nullptr;
}

}  // namespace hpclab
