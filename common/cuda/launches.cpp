// Traces kernel launches.

#include "cuda/launches.hpp"

#include <cuda_runtime_api.h>

#include <optional>

#include "cuda/device.hpp"
#include "cuda/status.hpp"
#include "cuda/timeline.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

// nvcc turns `kernel<<<...>>>(...)` into a call of the first of these at the launch's own line,
// followed by one of the second (CUDA 13) or of cudaLaunchKernel (earlier) from a generated stub.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
#ifdef HPCLAB_EMULATED_CUDA
#include <emulator_calls.h>
#else
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, std::size_t, cudaStream_t);
extern "C" cudaError_t __cudaLaunchKernel(void*, dim3, dim3, void**, std::size_t, cudaStream_t);
#endif
extern "C" [[gnu::weak]] decltype(__cudaLaunchKernel) __real___cudaLaunchKernel;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace hpclab::cuda {
namespace {

thread_local std::optional<Stack> configured_at;
thread_local std::optional<Stack> unchecked_launch;

template <typename Launch>
cudaError_t trace_launch(dim3 grid, dim3 block, cudaStream_t stream, Launch launch) {
  if (must_skip_kernels()) return cudaSuccess;
  note_device();
  delay_stream(Phase::compute, stream);
  const std::size_t threads = std::size_t{grid.x} * grid.y * grid.z * block.x * block.y * block.z;
  const cudaError_t status = on_timeline(Phase::compute, stream, threads, launch);
  wait_if_in_order(Phase::compute);
  if (status == cudaSuccess && !request().traced) return status;
  const Stack stack = configured_at ? *configured_at : current_stack();
  unchecked_launch = configured_at;
  configured_at.reset();
  return record_launch(status, grid, block, stack);
}

}  // namespace

void report_unchecked_launch() {
  if (unchecked_launch) {
    emit(EventKind::warning,
         "launches a kernel, but no cudaGetLastError() follows. A launch that fails says nothing "
         "by itself, and cudaDeviceSynchronize() does not report it.",
         *unchecked_launch);
  }
  unchecked_launch.reset();
}

HPCLAB_WRAP(__cudaPushCallConfiguration)
(dim3 grid, dim3 block, std::size_t shared_bytes, cudaStream_t stream) {
  if (request().traced) configured_at = current_stack();
  return HPCLAB_REAL(__cudaPushCallConfiguration)(grid, block, shared_bytes, stream);
}

HPCLAB_WRAP(__cudaLaunchKernel)
(void* kernel, dim3 grid, dim3 block, void** arguments, std::size_t shared, cudaStream_t stream) {
  return trace_launch(grid, block, stream, [&] {
    return HPCLAB_REAL(__cudaLaunchKernel)(kernel, grid, block, arguments, shared, stream);
  });
}

#ifndef HPCLAB_EMULATED_CUDA
HPCLAB_WRAP(cudaLaunchKernel)
(const void* kernel, dim3 grid, dim3 block, void** arguments, std::size_t shared,
 cudaStream_t stream) {
  return trace_launch(grid, block, stream, [&] {
    return HPCLAB_REAL(cudaLaunchKernel)(kernel, grid, block, arguments, shared, stream);
  });
}

HPCLAB_WRAP(cudaLaunchCooperativeKernel)
(const void* kernel, dim3 grid, dim3 block, void** arguments, std::size_t shared,
 cudaStream_t stream) {
  return trace_launch(grid, block, stream, [&] {
    return HPCLAB_REAL(cudaLaunchCooperativeKernel)(kernel, grid, block, arguments, shared, stream);
  });
}

#if CUDART_VERSION >= 11080
HPCLAB_WRAP(cudaLaunchKernelExC)
(const cudaLaunchConfig_t* config, const void* kernel, void** arguments) {
  return trace_launch(config->gridDim, config->blockDim, config->stream,
                      [&] { return HPCLAB_REAL(cudaLaunchKernelExC)(config, kernel, arguments); });
}
#endif

HPCLAB_WRAP(cudaGraphLaunch)(cudaGraphExec_t graph, cudaStream_t stream) {
  if (must_skip_kernels()) return cudaSuccess;
  delay_stream(Phase::compute, stream);
  return record("cudaGraphLaunch", HPCLAB_REAL(cudaGraphLaunch)(graph, stream));
}
#endif

HPCLAB_WRAP(cudaGetLastError)() {
  unchecked_launch.reset();
  return HPCLAB_REAL(cudaGetLastError)();
}

HPCLAB_WRAP(cudaPeekAtLastError)() {
  unchecked_launch.reset();
  return HPCLAB_REAL(cudaPeekAtLastError)();
}

}  // namespace hpclab::cuda
