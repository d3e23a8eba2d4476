// Allocates, frees and describes memory.

#include "emulator/memory.hpp"

#include <emulator_calls.h>

#include <algorithm>
#include <initializer_list>
#include <span>

#include "emulator/call.hpp"
#include "emulator/card.hpp"
#include "emulator/mapping.hpp"
#include "emulator/queues.hpp"

namespace hpclab::emulator {
namespace {

struct Variable {
  std::span<std::byte> value;
  std::vector<std::byte> first_value;  // without the zeros at its end
};

cudaError_t allocate_in(Space space, void** pointer, std::size_t bytes) {
  return call([&] {
    if (pointer == nullptr || bytes == 0) return give<void*>(pointer, nullptr);
    const Region* region = allocate(space, bytes);
    *pointer = region == nullptr ? nullptr : region->start;
    return region == nullptr ? cudaErrorMemoryAllocation : cudaSuccess;
  });
}

Region* starting_at(const void* pointer, std::initializer_list<Space> spaces) {
  Region* region = region_at(pointer);
  const bool matches = region != nullptr && region->start == pointer &&
                       std::ranges::find(spaces, region->space) != spaces.end();
  return matches ? region : nullptr;
}

// Freeing waits for the device.
cudaError_t free_in(std::initializer_list<Space> spaces, const void* pointer, cudaError_t unknown) {
  return call([&] {
    if (pointer == nullptr) return cudaSuccess;
    if (starting_at(pointer, spaces) == nullptr) return unknown;
    finish_all();
    if (Region* region = starting_at(pointer, spaces)) release(*region);
    return cudaSuccess;
  });
}

cudaMemoryType type_of(const Region* region) {
  if (region == nullptr) return cudaMemoryTypeUnregistered;
  if (region->is_on_device()) return cudaMemoryTypeDevice;
  const bool is_managed =
      region->space == Space::managed || region->space == Space::managed_variable;
  return is_managed ? cudaMemoryTypeManaged : cudaMemoryTypeHost;
}

cudaError_t accept_managed(const void* pointer, std::size_t bytes) {
  return call([&] {
    const Region* region = region_at(pointer);
    const bool is_valid = type_of(region) == cudaMemoryTypeManaged && region->holds(pointer, bytes);
    return is_valid ? cudaSuccess : cudaErrorInvalidValue;
  });
}

}  // namespace

void reset_memory() {
  for (Region* region : allocations()) release(*region);
  for (const auto& [value, first_value] : lasting<std::vector<Variable>>()) {
    for (std::size_t i = 0; i < value.size(); ++i) {
      const std::byte first = i < first_value.size() ? first_value[i] : std::byte{};
      if (value[i] != first) value[i] = first;  // a const one may lie in read-only memory
    }
  }
}

Region* symbol_at(const void* symbol) {
  return starting_at(symbol, {Space::device_variable, Space::managed_variable});
}

extern "C" bool __emulator_variable(const volatile void* start, size_t bytes, const char* name,
                                    bool managed) {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  const Region& region = adopt(managed ? Space::managed_variable : Space::device_variable,
                               const_cast<const void*>(start), bytes, name);
  const std::span value(region.start, bytes);
  const auto last = std::find_if(value.rbegin(), value.rend(),
                                 [](std::byte byte) { return byte != std::byte{}; });
  lasting<std::vector<Variable>>().push_back({value, {value.begin(), last.base()}});
  return true;
}

extern "C" cudaError_t cudaMalloc(void** pointer, size_t bytes) {
  return allocate_in(Space::device, pointer, bytes);
}

extern "C" cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t /*stream*/) {
  return cudaMalloc(pointer, bytes);
}

extern "C" cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  std::size_t bytes = 0;
  *pitch = rounded_up(width, card().textureAlignment);
  return cudaMalloc(pointer, __builtin_mul_overflow(*pitch, height, &bytes) ? SIZE_MAX : bytes);
}

extern "C" cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned flags) {
  if (flags != cudaMemAttachGlobal && flags != cudaMemAttachHost) {
    return note(cudaErrorInvalidValue);
  }
  return allocate_in(Space::managed, pointer, bytes);
}

extern "C" cudaError_t cudaMallocHost(void** pointer, size_t bytes) {
  return allocate_in(Space::pinned, pointer, bytes);
}

extern "C" cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags) {
  if (flags >= 2 * cudaHostAllocWriteCombined) return note(cudaErrorInvalidValue);
  return cudaMallocHost(pointer, bytes);
}

extern "C" cudaError_t cudaFree(void* pointer) {
  return free_in({Space::device, Space::managed}, pointer, cudaErrorInvalidValue);
}

extern "C" cudaError_t cudaFreeHost(void* pointer) {
  return free_in({Space::pinned}, pointer, cudaErrorInvalidValue);
}

extern "C" cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
  return call([&] {
    if (pointer != nullptr && starting_at(pointer, {Space::device}) == nullptr) {
      return cudaErrorInvalidValue;
    }
    return enqueue(stream, [pointer] {
      if (Region* region = starting_at(pointer, {Space::device})) release(*region);
    });
  });
}

extern "C" cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned /*flags*/) {
  return call([&] {
    if (pointer == nullptr || bytes == 0) return cudaErrorInvalidValue;
    for (const void* end : {pointer, static_cast<void*>(static_cast<char*>(pointer) + bytes - 1)}) {
      const Region* known = region_at(end);
      if (known == nullptr) continue;
      return known->space == Space::registered ? cudaErrorHostMemoryAlreadyRegistered
                                               : cudaErrorInvalidValue;
    }
    adopt(Space::registered, pointer, bytes);
    return cudaSuccess;
  });
}

extern "C" cudaError_t cudaHostUnregister(void* pointer) {
  if (pointer == nullptr) return note(cudaErrorInvalidValue);
  return free_in({Space::registered}, pointer, cudaErrorHostMemoryNotRegistered);
}

extern "C" cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
  return call([&] {
    const bool is_valid = flags == 0 && type_of(region_at(on_host)) == cudaMemoryTypeHost;
    return is_valid ? give(on_device, on_host) : cudaErrorInvalidValue;
  });
}

extern "C" cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes,
                                                const void* pointer) {
  return call([&] {
    const cudaMemoryType type = type_of(region_at(pointer));
    const bool is_known = type != cudaMemoryTypeUnregistered;
    void* same = const_cast<void*>(pointer);
    return give(attributes, {type, is_known ? 0 : cudaInvalidDeviceId, is_known ? same : nullptr,
                             type == cudaMemoryTypeDevice ? nullptr : same});
  });
}

extern "C" cudaError_t cudaMemGetInfo(size_t* free_bytes, size_t* total_bytes) {
  return call([&] {
    give(free_bytes, free_device_bytes());
    give(total_bytes, card().totalGlobalMem);
    return cudaSuccess;
  });
}

extern "C" cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes,
                                            cudaMemLocation /*location*/, unsigned /*flags*/,
                                            cudaStream_t /*stream*/) {
  return accept_managed(pointer, bytes);
}

extern "C" cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise /*advice*/,
                                     cudaMemLocation /*location*/) {
  return accept_managed(pointer, bytes);
}

extern "C" cudaError_t cudaStreamAttachMemAsync(cudaStream_t /*stream*/, void* pointer,
                                                size_t bytes, unsigned /*flags*/) {
  return accept_managed(pointer, bytes);
}

extern "C" cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return with_symbol(symbol,
                     [&](const Region& region) { return give<void*>(pointer, region.start); });
}

extern "C" cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) {
  return with_symbol(symbol, [&](const Region& region) { return give(bytes, region.bytes); });
}

}  // namespace hpclab::emulator
