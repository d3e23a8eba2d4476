#include "opencl/oclgrind.hpp"

#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <mutex>
#include <sstream>
#include <string>

#include "opencl/oclgrind_log.hpp"
#include "opencl/source.hpp"
#include "runtime/events.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(clFinish);

namespace hpclab::opencl {
namespace {

// Oclgrind runs commands only when someone waits for them, and writes what it sees to std::cerr.
std::string finish_and_take_log(cl_command_queue queue) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::stringbuf log;
  std::streambuf* const usual = std::cerr.rdbuf(&log);
  HPCLAB_REAL(clFinish)(queue);
  std::cerr.rdbuf(usual);
  return log.str();
}

}  // namespace

bool runs_in_oclgrind() { return std::getenv("OCLGRIND_DATA_RACES") != nullptr; }

void simulate_launch(cl_command_queue queue, cl_kernel kernel, std::size_t work_items) {
  constexpr std::size_t most_work_items = 1 << 14;
  if (work_items > most_work_items) _exit(0);
  const std::string log = finish_and_take_log(queue);
  if (log.empty()) return;
  cl_program program = nullptr;
  clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), &program, nullptr);
  const KernelFindings found = read_oclgrind_log(log, source_of(program));
  if (!found.advice.empty()) emit(EventKind::warning, found.advice, current_stack());
  if (found.fault.empty()) return;
  emit(EventKind::kernel, found.fault);
  if (!found.hint.empty()) emit(EventKind::detail, found.hint);
  emit(EventKind::detail, "launched that kernel.", current_stack());
}

}  // namespace hpclab::opencl
