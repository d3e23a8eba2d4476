// Traces copies.

#include <cuda_runtime_api.h>

#include <optional>
#include <string>

#include "cuda/memory.hpp"
#include "cuda/status.hpp"
#include "cuda/timeline.hpp"
#include "runtime/ledger.hpp"
#include "runtime/request.hpp"
#include "runtime/wrap.hpp"

HPCLAB_USE_REAL(cudaStreamSynchronize);

namespace hpclab::cuda {
namespace {

struct Copy {
  std::string_view function;
  const void* to;
  const void* from;
  std::size_t bytes;
  cudaMemcpyKind kind;
};

cudaMemoryType memory_type(const void* pointer) {
  cudaPointerAttributes attributes{};
  cudaPointerGetAttributes(&attributes, pointer);
  return attributes.type;
}

// What the pointers say the direction is. Managed memory may stand on either side.
cudaMemcpyKind actual_kind(const Copy& copy) {
  const cudaMemoryType to = memory_type(copy.to);
  const cudaMemoryType from = memory_type(copy.from);
  if (to == cudaMemoryTypeManaged || from == cudaMemoryTypeManaged) return copy.kind;
  if (from == cudaMemoryTypeDevice) {
    return to == cudaMemoryTypeDevice ? cudaMemcpyDeviceToDevice : cudaMemcpyDeviceToHost;
  }
  return to == cudaMemoryTypeDevice ? cudaMemcpyHostToDevice : cudaMemcpyHostToHost;
}

std::string name_of(cudaMemcpyKind kind) {
  const bool from_device = kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice;
  const bool to_device = kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice;
  return std::string(from_device ? "Device" : "Host") + "To" + (to_device ? "Device" : "Host");
}

// The fence would hide an overlong copy from the runtime, and the runtime's answer to a wrong
// direction is undefined, so both are found here.
std::optional<std::string> find_mistake(const Copy& copy, cudaMemcpyKind actual) {
  if (copy.kind != cudaMemcpyDefault && copy.kind != actual) {
    return "with cudaMemcpy" + name_of(copy.kind) + ", but its pointers make it a " +
           name_of(actual) + " copy. The destination comes first.";
  }
  for (const void* pointer : {copy.to, copy.from}) {
    const std::optional<std::size_t> room = room_at(pointer);
    if (room && *room < copy.bytes) {
      return "for " + std::to_string(copy.bytes) + " bytes, but the device buffer has only " +
             std::to_string(*room) + " from there. Was it allocated in bytes?";
    }
  }
  return std::nullopt;
}

enum class Wait { no, yes };

template <typename Perform>
cudaError_t trace_copy(const Copy& copy, cudaStream_t stream, Wait wait, Perform perform) {
  if (!(request().traced || request().timeline) || copy.bytes == 0) {
    return record(copy.function, perform());
  }
  const cudaMemcpyKind actual = actual_kind(copy);
  if (const std::optional<std::string> mistake = find_mistake(copy, actual)) {
    emit(EventKind::fault, "calls " + std::string(copy.function) + " " + *mistake, current_stack());
    return cudaErrorInvalidValue;
  }
  const bool up = actual == cudaMemcpyHostToDevice;
  const Phase phase = up ? Phase::upload : Phase::download;
  if (up || actual == cudaMemcpyDeviceToHost) {
    ledger::report_copy(up ? EventKind::upload : EventKind::download, copy.bytes);
    // A short cudaMemcpy to the device may return before its stream has reached it.
    if (delay_stream(phase, stream) && wait == Wait::yes) {
      HPCLAB_REAL(cudaStreamSynchronize)(stream);
    }
  }
  const cudaError_t status = on_timeline(phase, stream, 0, perform);
  wait_if_in_order(phase);
  return record(copy.function, status);
}

}  // namespace

HPCLAB_WRAP(cudaMemcpy)(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind) {
  return trace_copy({"cudaMemcpy", to, from, bytes, kind}, nullptr, Wait::yes,
                    [&] { return HPCLAB_REAL(cudaMemcpy)(to, from, bytes, kind); });
}

HPCLAB_WRAP(cudaMemcpyAsync)
(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind, cudaStream_t stream) {
  return trace_copy({"cudaMemcpyAsync", to, from, bytes, kind}, stream, Wait::no,
                    [&] { return HPCLAB_REAL(cudaMemcpyAsync)(to, from, bytes, kind, stream); });
}

HPCLAB_WRAP(cudaMemcpy2D)
(void* to, std::size_t to_pitch, const void* from, std::size_t from_pitch, std::size_t width,
 std::size_t height, cudaMemcpyKind kind) {
  return trace_copy({"cudaMemcpy2D", to, from, width * height, kind}, nullptr, Wait::yes, [&] {
    return HPCLAB_REAL(cudaMemcpy2D)(to, to_pitch, from, from_pitch, width, height, kind);
  });
}

HPCLAB_WRAP(cudaMemcpy2DAsync)
(void* to, std::size_t to_pitch, const void* from, std::size_t from_pitch, std::size_t width,
 std::size_t height, cudaMemcpyKind kind, cudaStream_t stream) {
  return trace_copy({"cudaMemcpy2DAsync", to, from, width * height, kind}, stream, Wait::no, [&] {
    return HPCLAB_REAL(cudaMemcpy2DAsync)(to, to_pitch, from, from_pitch, width, height, kind,
                                          stream);
  });
}

HPCLAB_WRAP(cudaMemset)(void* to, int value, std::size_t bytes) {
  return record("cudaMemset", HPCLAB_REAL(cudaMemset)(to, value, bytes));
}

}  // namespace hpclab::cuda
