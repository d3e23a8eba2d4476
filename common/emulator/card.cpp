// Describes, chooses and resets the device.

#include "emulator/card.hpp"

#include <unistd.h>

#include <array>

#include "emulator/call.hpp"
#include "emulator/memory.hpp"
#include "emulator/queues.hpp"
#include "runtime/cluster.hpp"

namespace hpclab::emulator {
namespace {

// They bound nothing here, and start at a real card's values.
std::array<std::size_t, 3> device_limits = {1024, 1 << 20, 8 << 20};

cudaError_t give_attribute(int* value, cudaDeviceAttr attribute) {
  switch (attribute) {
    case cudaDevAttrMaxBlockDimX:
    case cudaDevAttrMaxBlockDimY:
    case cudaDevAttrMaxBlockDimZ:
      return give(value, card().maxThreadsDim[attribute - cudaDevAttrMaxBlockDimX]);
    case cudaDevAttrMaxGridDimX:
    case cudaDevAttrMaxGridDimY:
    case cudaDevAttrMaxGridDimZ:
      return give(value, card().maxGridSize[attribute - cudaDevAttrMaxGridDimX]);
#define HPCLAB_CASE(member, T, name, number, constant) \
  case cudaDevAttr##name:                              \
    return give(value, static_cast<int>(card().member));
      HPCLAB_CUDA_PROPERTIES(HPCLAB_CASE)
#undef HPCLAB_CASE
  }
  return cudaErrorInvalidValue;
}

// The devices of a pretended node are one card under two numbers.
thread_local int current_device = 0;
int device_count() { return cluster::is_pretended() ? cluster::devices_on_a_pretended_node : 1; }

template <typename Body>
cudaError_t call_on(int device, Body body) {
  return call(
      [&] { return device >= 0 && device < device_count() ? body() : cudaErrorInvalidDevice; });
}

}  // namespace

const cudaDeviceProp& card() {
  static const cudaDeviceProp properties{
      .name = "hpclab CUDA emulator",
      .totalGlobalMem = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * getpagesize()) / 2,
      .maxThreadsDim = {1024, 1024, 64},
      .maxGridSize = {INT_MAX, 65535, 65535},
#define HPCLAB_VALUE(member, T, name, number, value) .member = (value),
      HPCLAB_CUDA_PROPERTIES(HPCLAB_VALUE)
#undef HPCLAB_VALUE
  };
  return properties;
}

extern "C" cudaError_t cudaGetDeviceCount(int* count) {
  const bool is_there = lasting_error() != cudaErrorNoDevice;
  const cudaError_t status = give(count, is_there ? device_count() : 0);
  return note(is_there ? status : cudaErrorNoDevice);
}

extern "C" cudaError_t cudaGetDevice(int* device) {
  return call([&] { return give(device, current_device); });
}

extern "C" cudaError_t cudaSetDevice(int device) {
  return call_on(device, [&] { return give(&current_device, device); });
}

extern "C" cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return call_on(device, [&] { return give(properties, card()); });
}

extern "C" cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return call_on(device, [&] { return give_attribute(value, attribute); });
}

extern "C" cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  give(least, 0);
  give(greatest, -5);
  return accept_hint();
}

// A card is not its own peer.
extern "C" cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer) {
  return call_on(device | peer, [&] { return give(can, 0); });
}

extern "C" cudaError_t cudaDeviceEnablePeerAccess(int /*peer*/, unsigned /*flags*/) {
  return note(cudaErrorInvalidDevice);
}

extern "C" cudaError_t cudaDeviceDisablePeerAccess(int /*peer*/) {
  return note(cudaErrorInvalidDevice);
}

extern "C" cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig /*banks*/) {
  return accept_hint();
}

extern "C" cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks) {
  return call([&] { return give(banks, cudaSharedMemBankSizeFourByte); });
}

extern "C" cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return call([&] { return give(&device_limits.at(limit), value); });
}

extern "C" cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return call([&] { return give(value, device_limits.at(limit)); });
}

extern "C" cudaError_t cudaRuntimeGetVersion(int* version) { return give(version, CUDART_VERSION); }
extern "C" cudaError_t cudaDriverGetVersion(int* version) { return give(version, CUDART_VERSION); }
extern "C" cudaError_t cudaSetDeviceFlags(unsigned /*flags*/) { return accept_hint(); }
extern "C" cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache /*preference*/) {
  return accept_hint();
}
extern "C" cudaError_t cudaProfilerStart() { return accept_hint(); }
extern "C" cudaError_t cudaProfilerStop() { return accept_hint(); }

extern "C" cudaError_t cudaDeviceSynchronize() {
  return call([] {
    finish_all();
    return cudaSuccess;
  });
}

extern "C" cudaError_t cudaDeviceReset() {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  if (lasting_error() == cudaErrorNoDevice) return note(cudaErrorNoDevice);
  finish_all();
  reset_memory();
  return lasting_error() = cudaSuccess;
}

}  // namespace hpclab::emulator
