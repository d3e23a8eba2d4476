// Checks launches against the card's limits, and queues them.

#include <emulator_calls.h>
#include <unwind.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <vector>

#include "emulator/call.hpp"
#include "emulator/card.hpp"
#include "emulator/grid.hpp"
#include "emulator/inspector.hpp"
#include "emulator/queues.hpp"

namespace hpclab::emulator {
namespace {

struct SharedLimits {
  std::map<const void*, std::size_t> by_kernel;
};

// An argument of a launch may itself be a call that launches.
thread_local std::array<__emulator::Configuration, 16> configurations;
thread_local std::size_t configured = 0;
thread_local cudaError_t launch_status = cudaSuccess;

bool is_within(dim3 size, const int* most) {
  return size.x - 1 < static_cast<unsigned>(most[0]) &&
         size.y - 1 < static_cast<unsigned>(most[1]) && size.z - 1 < static_cast<unsigned>(most[2]);
}

bool fits_shared_memory(const Launch& launch) {
  const auto& limits = lasting<SharedLimits>().by_kernel;
  const std::size_t fixed = launch.kernel.static_shared_bytes;
  if (fixed > card().sharedMemPerBlock) return false;
  const auto chosen = limits.empty()
                          ? limits.end()
                          : limits.find(_Unwind_FindEnclosingFunction(launch.kernel.inside));
  return launch.shared_bytes <=
         (chosen == limits.end() ? card().sharedMemPerBlock - fixed : chosen->second);
}

// CUDA 12 and earlier give cudaErrorInvalidConfiguration for a bad shape.
bool is_valid(const Launch& launch) {
  return is_within(launch.grid, card().maxGridSize) &&
         is_within(launch.block, card().maxThreadsDim) &&
         launch.threads() <= std::min(launch.kernel.most_threads, most_threads) &&
         fits_shared_memory(launch);
}

// The frames from the launch's own line outwards.
Stack stack_outside(const __emulator::Kernel& kernel) {
  Stack stack = current_stack();
  const std::span frames(stack.frames.data(), stack.size);
  const auto own = std::ranges::find(frames, static_cast<char*>(kernel.inside) - 1);
  if (own == frames.end()) return stack;
  stack.size =
      static_cast<std::size_t>(std::copy(own + 1, frames.end(), frames.begin()) - frames.begin());
  return stack;
}

}  // namespace

extern "C" unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                                cudaStream_t stream) {
  configurations.at(configured++) = {grid, block, shared_bytes, stream};
  return 0;
}

extern "C" bool __emulator_pop_configuration(__emulator::Configuration* configuration) {
  if (configured == 0) {
    note(cudaErrorMissingConfiguration);
    return false;
  }
  *configuration = configurations.at(--configured);
  launch_status = cudaSuccess;
  return true;
}

extern "C" void* __emulator_room_for_closure() {
  alignas(256) thread_local std::array<std::byte, __emulator::most_argument_bytes> room;
  return room.data();
}

extern "C" cudaError_t __emulator_launch_status() { return launch_status; }

extern "C" cudaError_t __cudaLaunchKernel(void* kernel, dim3 grid, dim3 block, void** arguments,
                                          size_t shared_bytes, cudaStream_t stream) {
  return launch_status = call([&] {
           Launch launch{*static_cast<const __emulator::Kernel*>(kernel), grid, block,
                         shared_bytes};
           if (!is_valid(launch)) return cudaErrorInvalidValue;
           const auto* closure = static_cast<const std::byte*>(*arguments);
           launch.closure.assign(closure, closure + launch.kernel.closure_bytes);
           if (is_inspected() || launch.blocks() >= blocks_between_time_checks) {
             launch.made_at = stack_outside(launch.kernel);
           }
           return enqueue(stream, [queued = std::move(launch)] { run_grid(queued); });
         });
}

extern "C" cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute,
                                            int value) {
  return call([&] {
    if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return cudaSuccess;
    const auto bytes = static_cast<std::size_t>(value);
    if (bytes > card().sharedMemPerBlockOptin) return cudaErrorInvalidValue;
    lasting<SharedLimits>().by_kernel[kernel] = bytes;
    return cudaSuccess;
  });
}

extern "C" cudaError_t cudaFuncSetCacheConfig(const void* /*kernel*/,
                                              cudaFuncCache /*preference*/) {
  return accept_hint();
}

// Registers and static shared memory are left out.
extern "C" cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                     const void* /*kernel*/,
                                                                     int threads,
                                                                     size_t shared_bytes) {
  return call([&] {
    if (threads <= 0) return cudaErrorInvalidValue;
    const int warps = (threads + card().warpSize - 1) / card().warpSize;
    const std::size_t by_memory =
        card().sharedMemPerMultiprocessor / std::max<std::size_t>(shared_bytes, 1);
    return give(blocks, std::min({card().maxThreadsPerMultiProcessor / card().warpSize / warps,
                                  card().maxBlocksPerMultiProcessor, static_cast<int>(by_memory)}));
  });
}

}  // namespace hpclab::emulator
