// Copies and fills. When each returns is as "API synchronization behavior" in the runtime's manual
// has it.

#include <cstring>
#include <memory>
#include <vector>

#include "emulator/inspector.hpp"
#include "emulator/memory.hpp"
#include "emulator/queues.hpp"

namespace hpclab::emulator {
namespace {

enum class Form { synchronous, asynchronous };

struct Rows {
  std::byte* first;
  std::size_t pitch;
  std::size_t width;
  std::size_t height;

  std::byte* operator[](std::size_t row) const { return first + row * pitch; }
  bool is_empty() const { return width == 0 || height == 0; }

  // Ordinary host memory has no known end.
  bool fits(const Region* region) const {
    if (region == nullptr) return first != nullptr && region_near(first) == nullptr;
    return region->holds(first, (height - 1) * pitch + width);
  }
};

Rows rows(const void* first, std::size_t pitch, std::size_t width, std::size_t height) {
  return {static_cast<std::byte*>(const_cast<void*>(first)), pitch, width, height};
}

Rows row(const void* first, std::size_t bytes) { return rows(first, bytes, bytes, 1); }

void move_rows(const Rows& to, const Rows& from) {
  for (std::size_t y = 0; y < to.height; ++y) {
    std::memmove(to[y], from[y], to.width);
    inspect_host_write(to[y], to.width);
  }
}

cudaError_t submit(cudaStream_t stream, bool waits, std::function<void()> work) {
  const cudaError_t status = enqueue(stream, std::move(work));
  return status == cudaSuccess && waits ? cudaStreamSynchronize(stream) : status;
}

bool is_on_device(const Region* region) { return region != nullptr && region->is_on_device(); }

cudaError_t copy(const Rows& to, const Rows& from, cudaMemcpyKind kind, Form form,
                 cudaStream_t stream = nullptr) {
  return call([&] {
    if (kind < cudaMemcpyHostToHost || kind > cudaMemcpyDefault) {
      return cudaErrorInvalidMemcpyDirection;
    }
    if (to.is_empty()) return cudaSuccess;
    if (to.width > to.pitch || from.width > from.pitch) return cudaErrorInvalidPitchValue;
    const Region* target = region_at(to.first);
    const Region* source = region_at(from.first);
    const bool both = kind == cudaMemcpyDeviceToDevice;
    if (!to.fits(target) || !from.fits(source) ||
        (target == nullptr && (both || kind == cudaMemcpyHostToDevice)) ||
        (source == nullptr && (both || kind == cudaMemcpyDeviceToHost))) {
      return cudaErrorInvalidValue;
    }
    // An upload from pageable memory returns once the runtime has its own copy of the data.
    if (form == Form::asynchronous && source == nullptr && is_on_device(target)) {
      const auto staged = std::make_shared<std::vector<std::byte>>(to.width * to.height);
      const Rows staged_rows = rows(staged->data(), to.width, to.width, to.height);
      move_rows(staged_rows, from);
      return enqueue(stream, [staged, to, staged_rows] { move_rows(to, staged_rows); });
    }
    const bool waits = form == Form::synchronous
                           ? !is_on_device(source) || !is_on_device(target)
                           : source == nullptr || target == nullptr ||
                                 (source->space == Space::pinned && target->space == Space::pinned);
    return submit(stream, waits, [to, from] { move_rows(to, from); });
  });
}

cudaError_t fill(const Rows& to, int value, Form form, cudaStream_t stream = nullptr) {
  return call([&] {
    if (to.is_empty()) return cudaSuccess;
    const Region* target = region_at(to.first);
    if (target == nullptr || to.width > to.pitch || !to.fits(target)) return cudaErrorInvalidValue;
    return submit(stream, form == Form::synchronous && !target->is_on_device(), [to, value] {
      for (std::size_t y = 0; y < to.height; ++y) {
        std::memset(to[y], value, to.width);
        inspect_host_write(to[y], to.width);
      }
    });
  });
}

// `usual` says whether the symbol is the destination or the source.
cudaError_t copy_symbol(cudaMemcpyKind usual, const void* symbol, std::size_t offset,
                        const Rows& other, cudaMemcpyKind kind, Form form,
                        cudaStream_t stream = nullptr) {
  return with_symbol(symbol, [&](const Region& region) {
    const Rows own = row(region.start + offset, other.width);
    if (!region.holds(own.first, own.width)) return cudaErrorInvalidValue;
    if (kind != usual && kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault) {
      return cudaErrorInvalidMemcpyDirection;
    }
    return usual == cudaMemcpyHostToDevice ? copy(own, other, kind, form, stream)
                                           : copy(other, own, kind, form, stream);
  });
}

}  // namespace

extern "C" cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  return copy(row(to, bytes), row(from, bytes), kind, Form::synchronous);
}

extern "C" cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes,
                                       cudaMemcpyKind kind, cudaStream_t stream) {
  return copy(row(to, bytes), row(from, bytes), kind, Form::asynchronous, stream);
}

extern "C" cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                                    size_t width, size_t height, cudaMemcpyKind kind) {
  return copy(rows(to, to_pitch, width, height), rows(from, from_pitch, width, height), kind,
              Form::synchronous);
}

extern "C" cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from,
                                         size_t from_pitch, size_t width, size_t height,
                                         cudaMemcpyKind kind, cudaStream_t stream) {
  return copy(rows(to, to_pitch, width, height), rows(from, from_pitch, width, height), kind,
              Form::asynchronous, stream);
}

extern "C" cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes,
                                          size_t offset, cudaMemcpyKind kind) {
  return copy_symbol(cudaMemcpyHostToDevice, symbol, offset, row(from, bytes), kind,
                     Form::synchronous);
}

extern "C" cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                               size_t offset, cudaMemcpyKind kind,
                                               cudaStream_t stream) {
  return copy_symbol(cudaMemcpyHostToDevice, symbol, offset, row(from, bytes), kind,
                     Form::asynchronous, stream);
}

extern "C" cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes,
                                            size_t offset, cudaMemcpyKind kind) {
  return copy_symbol(cudaMemcpyDeviceToHost, symbol, offset, row(to, bytes), kind,
                     Form::synchronous);
}

extern "C" cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes,
                                                 size_t offset, cudaMemcpyKind kind,
                                                 cudaStream_t stream) {
  return copy_symbol(cudaMemcpyDeviceToHost, symbol, offset, row(to, bytes), kind,
                     Form::asynchronous, stream);
}

extern "C" cudaError_t cudaMemset(void* to, int value, size_t bytes) {
  return fill(row(to, bytes), value, Form::synchronous);
}

extern "C" cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream) {
  return fill(row(to, bytes), value, Form::asynchronous, stream);
}

extern "C" cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t width,
                                    size_t height) {
  return fill(rows(to, pitch, width, height), value, Form::synchronous);
}

extern "C" cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width,
                                         size_t height, cudaStream_t stream) {
  return fill(rows(to, pitch, width, height), value, Form::asynchronous, stream);
}

}  // namespace hpclab::emulator
