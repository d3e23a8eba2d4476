#include "cuda/status.hpp"

#include <mutex>
#include <string>

#include "runtime/ledger.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(cudaDeviceSynchronize);

namespace hpclab::cuda {
namespace {

std::mutex launch_mutex;
Stack last_launch;

std::string describe(cudaError_t status) {
  return std::string(cudaGetErrorName(status)) + " (" + cudaGetErrorString(status) + ")";
}

std::string describe(dim3 size) {
  if (size.y == 1 && size.z == 1) return std::to_string(size.x);
  return std::to_string(size.x) + "x" + std::to_string(size.y) + "x" + std::to_string(size.z);
}

std::string launch_hint(dim3 grid, dim3 block) {
  constexpr std::size_t most_threads_in_block = 1024;
  const std::string blocks = describe(grid) == "1" ? "1 block" : describe(grid) + " blocks";
  std::string hint = "It asked for " + blocks + " of " + describe(block) + " threads.";
  if (grid.x == 0 || grid.y == 0 || grid.z == 0) hint += " A grid needs at least one block.";
  if (grid.y > 65535 || grid.z > 65535) hint += " A grid has at most 65535 blocks in y and in z.";
  if (std::size_t{block.x} * block.y * block.z > most_threads_in_block) {
    hint += " A block has at most 1024 threads.";
  }
  return hint;
}

// These come from a running kernel, and surface in whichever call follows it.
bool is_kernel_fault(cudaError_t status) {
  return status == cudaErrorIllegalAddress || status == cudaErrorMisalignedAddress ||
         status == cudaErrorLaunchFailure || status == cudaErrorAssert;
}

}  // namespace

cudaError_t record(std::string_view function, cudaError_t status) {
  if (status == cudaSuccess) {
    ledger::call_succeeded(function);
  } else if (status != cudaErrorCudartUnloading) {
    ledger::call_failed(function, describe(status), "", current_stack());
  }
  if (is_kernel_fault(status)) {
    const std::scoped_lock lock(launch_mutex);
    emit(EventKind::detail,
         "launched the last kernel before it. Was that given a host pointer, or does it index past "
         "a buffer?",
         last_launch);
  }
  return status;
}

cudaError_t record_launch(cudaError_t status, dim3 grid, dim3 block, const Stack& stack) {
  if (status != cudaSuccess) {
    ledger::call_failed("launching a kernel", describe(status), launch_hint(grid, block), stack);
  } else if (request().traced) {
    ledger::report_launch(std::size_t{grid.x} * grid.y * grid.z,
                          std::size_t{block.x} * block.y * block.z, stack);
    const std::scoped_lock lock(launch_mutex);
    last_launch = stack;
  }
  return status;
}

void wait_if_in_order(Phase phase) {
  if (must_wait_after(phase)) HPCLAB_REAL(cudaDeviceSynchronize)();
}

bool delay_stream(Phase phase, cudaStream_t stream) {
  if (request().delayed_phase != phase) return false;
#ifndef HPCLAB_EMULATED_CUDA
  // A delay that was captured into a graph would be replayed in later calls.
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  if (cudaStreamIsCapturing(stream, &capture) != cudaSuccess) return false;
  if (capture != cudaStreamCaptureStatusNone) return false;
#endif
  if (!claim_delay(phase)) return false;
  cudaLaunchHostFunc(
      stream, [](void* /*data*/) { serve_delay(); }, nullptr);
  return true;
}

}  // namespace hpclab::cuda
