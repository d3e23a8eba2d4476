// CUDA's error codes.

#include <cstdlib>
#include <string_view>
#include <utility>

#include "emulator/call.hpp"

namespace hpclab::emulator {
namespace {

thread_local cudaError_t last_error = cudaSuccess;

bool is_hidden() {
  const char* listed = std::getenv("CUDA_VISIBLE_DEVICES");
  return listed != nullptr && !std::string_view(listed).starts_with('0');
}

std::pair<const char*, const char*> wording_of(cudaError_t status) {
  switch (status) {
#define HPCLAB_CASE(name, number, text) \
  case name:                            \
    return {#name, text};
    HPCLAB_CUDA_ERRORS(HPCLAB_CASE)
#undef HPCLAB_CASE
  }
  return {"unrecognized error code", "unrecognized error code"};
}

}  // namespace

cudaError_t& lasting_error() {
  static cudaError_t error = is_hidden() ? cudaErrorNoDevice : cudaSuccess;
  return error;
}

cudaError_t note(cudaError_t status) {
  if (status != cudaSuccess && status != cudaErrorNotReady) last_error = status;
  return status;
}

extern "C" cudaError_t cudaGetLastError() { return std::exchange(last_error, cudaSuccess); }
extern "C" cudaError_t cudaPeekAtLastError() { return last_error; }
extern "C" const char* cudaGetErrorName(cudaError_t status) { return wording_of(status).first; }
extern "C" const char* cudaGetErrorString(cudaError_t status) { return wording_of(status).second; }

}  // namespace hpclab::emulator
