// What every function of the emulated runtime shares: one lock, and CUDA's rules for errors.
#pragma once

#include <cuda_runtime_api.h>

#include <mutex>

namespace hpclab::emulator {

// The emulator's state outlives the program's static objects, whose destructors still call it, and
// is ready before their constructors do.
template <typename T>
T& lasting() {
  static auto* const instance = new T;
  return *instance;
}

// What every call returns from now on, once a kernel has failed or if there is no device.
cudaError_t& lasting_error();

// Keeps a failure for cudaGetLastError(), and returns it.
cudaError_t note(cudaError_t status);

// Queued work runs under this lock too, on whichever thread waits for it.
template <typename Body>
cudaError_t call(Body body) {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  const cudaError_t status = lasting_error() == cudaSuccess ? body() : cudaSuccess;
  return note(lasting_error() == cudaSuccess ? status : lasting_error());
}

// For a call whose whole work is to hand back one value.
template <typename T>
cudaError_t give(T* result, T value) {
  if (result == nullptr) return cudaErrorInvalidValue;
  *result = value;
  return cudaSuccess;
}

// For a hint that changes nothing but the speed of a real card.
inline cudaError_t accept_hint() {
  return call([] { return cudaSuccess; });
}

}  // namespace hpclab::emulator
