#include "runtime/fenced_array.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <new>
#include <utility>

#include "runtime/poison.hpp"

// Only a program with AddressSanitizer has these, and only a machine with it has their header.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::weak]] void __asan_poison_memory_region(const volatile void*, std::size_t);
extern "C" [[gnu::weak]] void __asan_unpoison_memory_region(const volatile void*, std::size_t);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace hpclab {
namespace {

constexpr std::size_t fence_bytes = std::size_t{1} << 24;

std::size_t round_up(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

}  // namespace

FencedArray::FencedArray(std::string name, std::size_t count, std::size_t element_bytes)
    : name_(std::move(name)), element_bytes_(element_bytes) {
  const std::size_t size = count * element_bytes;
  const std::size_t page_bytes = round_up(size, static_cast<std::size_t>(getpagesize()));
  const std::size_t mapped = page_bytes + 2 * fence_bytes;
  void* start = mmap(nullptr, mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  mapping_ = {static_cast<std::byte*>(start), mapped};
  bytes_ = pages().last(round_up(size, alignof(std::max_align_t))).first(size);
  set_writable(true);
#ifdef MADV_POPULATE_WRITE
  madvise(pages().data(), pages().size(), MADV_POPULATE_WRITE);  // sooner than a fault for each
#endif
  std::ranges::fill(slack(), std::byte{fence_poison});
  if (__asan_poison_memory_region != nullptr) {
    __asan_poison_memory_region(slack().data(), slack().size());
  }
}

FencedArray::~FencedArray() {
  if (__asan_unpoison_memory_region != nullptr) {
    __asan_unpoison_memory_region(slack().data(), slack().size());
  }
  munmap(mapping_.data(), mapping_.size());
}

void FencedArray::set_writable(bool writable) const {
  mprotect(pages().data(), pages().size(), writable ? PROT_READ | PROT_WRITE : PROT_READ);
}

std::optional<std::ptrdiff_t> FencedArray::index_at(const void* address) const {
  const auto* byte = static_cast<const std::byte*>(address);
  if (byte < mapping_.data() || byte >= mapping_.data() + mapping_.size()) return std::nullopt;
  const auto step = static_cast<std::ptrdiff_t>(element_bytes_);
  const std::ptrdiff_t offset = byte - bytes_.data();
  return (offset < 0 ? offset - step + 1 : offset) / step;
}

std::optional<std::ptrdiff_t> FencedArray::overrun() const {
  for (const std::byte& byte : slack()) {
    if (byte != std::byte{fence_poison}) return index_at(&byte);
  }
  return std::nullopt;
}

std::span<std::byte> FencedArray::pages() const {
  return mapping_.subspan(fence_bytes, mapping_.size() - 2 * fence_bytes);
}

std::span<std::byte> FencedArray::slack() const {
  return {bytes_.data() + bytes_.size(), pages().data() + pages().size()};
}

}  // namespace hpclab
