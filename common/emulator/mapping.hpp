#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace hpclab::emulator {

// Zeroed address space. Only the pages that are touched take memory.
class Mapping {
 public:
  explicit Mapping(std::size_t bytes)
      : start_(mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)),
        bytes_(bytes) {
    if (start_ == MAP_FAILED) throw std::bad_alloc();
    madvise(start_, bytes_, MADV_NOHUGEPAGE);
  }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping() { munmap(start_, bytes_); }

  std::byte* begin() const { return static_cast<std::byte*>(start_); }
  std::byte* end() const { return begin() + bytes_; }
  bool holds(const void* address) const { return address >= begin() && address < end(); }

 private:
  void* start_;
  std::size_t bytes_;
};

inline std::size_t rounded_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

}  // namespace hpclab::emulator
