// Traces allocation. In a traced call each device buffer is poisoned, and has a fence after it.

#include "cuda/memory.hpp"

#include <cuda_runtime_api.h>

#include <limits>
#include <map>
#include <mutex>
#include <vector>

#include "cuda/device.hpp"
#include "cuda/status.hpp"
#include "runtime/ledger.hpp"
#include "runtime/poison.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(cudaMemcpy);
HPCLAB_USE_REAL(cudaMemset);
HPCLAB_USE_REAL(cudaDeviceSynchronize);

namespace hpclab::cuda {
namespace {

// The emulator knows each buffer's true end, and what has been written. A fence would hide both.
#ifdef HPCLAB_EMULATED_CUDA
constexpr std::size_t fence_bytes = 0;
#else
constexpr std::size_t fence_bytes = device_fence_bytes;
#endif

struct Buffer {
  std::size_t bytes;
  Stack made_at;
};

std::mutex buffers_mutex;
// Never destroyed: the destructor of a student's static object may still free a buffer.
auto& buffers = *new std::map<const char*, Buffer>;

template <typename Allocate>
cudaError_t allocate_fenced(std::string_view function, void** pointer, std::size_t bytes,
                            Allocate allocate) {
  note_device();
  delay_here(Phase::setup);
  const bool fenced = request().traced && bytes > 0 &&
                      bytes < std::numeric_limits<std::size_t>::max() - fence_bytes;
  const cudaError_t status = record(function, allocate(fenced ? bytes + fence_bytes : bytes));
  if (status != cudaSuccess || !fenced) return status;
  auto* start = static_cast<char*>(*pointer);
  if (fence_bytes > 0) {
    HPCLAB_REAL(cudaMemset)(start, device_poison, bytes);
    HPCLAB_REAL(cudaMemset)(start + bytes, fence_poison, fence_bytes);
    HPCLAB_REAL(cudaDeviceSynchronize)();
  }
  ledger::created(start, function);
  const std::scoped_lock lock(buffers_mutex);
  buffers[start] = {bytes, current_stack()};
  return status;
}

void check_fence(const char* start, const Buffer& buffer) {
  std::vector<unsigned char> fence(fence_bytes);
  if (!fence.empty() && HPCLAB_REAL(cudaDeviceSynchronize)() == cudaSuccess &&
      HPCLAB_REAL(cudaMemcpy)(fence.data(), start + buffer.bytes, fence.size(),
                              cudaMemcpyDeviceToHost) == cudaSuccess) {
    ledger::check_fence(fence, buffer.bytes, buffer.made_at);
  }
}

void before_free(const void* pointer) {
  ledger::released(pointer);
  const std::scoped_lock lock(buffers_mutex);
  const auto node = buffers.extract(static_cast<const char*>(pointer));
  if (node && request().traced) check_fence(node.key(), node.mapped());
}

cudaError_t record_pinned(std::string_view function, void* const* pointer, cudaError_t status) {
  if (status == cudaSuccess) ledger::created(*pointer, function);
  return record(function, status);
}

}  // namespace

std::optional<std::size_t> room_at(const void* pointer) {
  const auto* byte = static_cast<const char*>(pointer);
  const std::scoped_lock lock(buffers_mutex);
  auto found = buffers.upper_bound(byte);
  if (found == buffers.begin()) return std::nullopt;
  --found;
  const auto offset = static_cast<std::size_t>(byte - found->first);
  if (offset > found->second.bytes) return std::nullopt;
  return found->second.bytes - offset;
}

void check_fences() {
  const std::scoped_lock lock(buffers_mutex);
  for (const auto& [start, buffer] : buffers) check_fence(start, buffer);
}

HPCLAB_WRAP(cudaMalloc)(void** pointer, std::size_t bytes) {
  return allocate_fenced("cudaMalloc", pointer, bytes,
                         [&](std::size_t size) { return HPCLAB_REAL(cudaMalloc)(pointer, size); });
}

HPCLAB_WRAP(cudaMallocManaged)(void** pointer, std::size_t bytes, unsigned flags) {
  return allocate_fenced("cudaMallocManaged", pointer, bytes, [&](std::size_t size) {
    return HPCLAB_REAL(cudaMallocManaged)(pointer, size, flags);
  });
}

HPCLAB_WRAP(cudaFree)(void* pointer) {
  before_free(pointer);
  return record("cudaFree", HPCLAB_REAL(cudaFree)(pointer));
}

#if CUDART_VERSION >= 11020
HPCLAB_WRAP(cudaFreeAsync)(void* pointer, cudaStream_t stream) {
  before_free(pointer);
  return record("cudaFreeAsync", HPCLAB_REAL(cudaFreeAsync)(pointer, stream));
}
#endif

HPCLAB_WRAP(cudaMallocHost)(void** pointer, std::size_t bytes) {
  return record_pinned("cudaMallocHost", pointer, HPCLAB_REAL(cudaMallocHost)(pointer, bytes));
}

HPCLAB_WRAP(cudaHostAlloc)(void** pointer, std::size_t bytes, unsigned flags) {
  return record_pinned("cudaHostAlloc", pointer, HPCLAB_REAL(cudaHostAlloc)(pointer, bytes, flags));
}

HPCLAB_WRAP(cudaFreeHost)(void* pointer) {
  ledger::released(pointer);
  return record("cudaFreeHost", HPCLAB_REAL(cudaFreeHost)(pointer));
}

HPCLAB_WRAP(cudaDeviceReset)() {
  if (request().traced) check_fences();
  ledger::forget_objects();
  const std::scoped_lock lock(buffers_mutex);
  buffers.clear();
  return record("cudaDeviceReset", HPCLAB_REAL(cudaDeviceReset)());
}

}  // namespace hpclab::cuda
