// The memory that a kernel may touch.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "emulator/history.hpp"
#include "runtime/stack.hpp"

namespace hpclab::emulator {

enum class Space {
  device,
  managed,
  pinned,
  shared,
  registered,        // the program's own memory, which it has pinned
  device_variable,   // declared __device__ or __constant__
  managed_variable,  // declared __managed__
};

struct Region {
  std::byte* start;
  std::size_t bytes;
  Space space;
  std::string name;  // of a variable
  Stack made_at;
  Stack freed_at;
  bool is_freed = false;
  History history;

  bool holds(const void* address, std::size_t count) const;
  bool is_on_device() const { return space == Space::device || space == Space::device_variable; }
};

// Gives null if there is no room. Unused space lies on both sides, so that an overrun is known.
Region* allocate(Space space, std::size_t bytes, const std::string& name = {});
// For memory that the program owns.
Region& adopt(Space space, const void* start, std::size_t bytes, const std::string& name = {});
void release(Region& region);

// The live region that holds this byte, or null.
Region* region_at(const void* address);
// The same, but it may be freed, and the byte may lie a little outside it.
Region* region_near(const void* address);

// Takes no lock, so any thread may ask at any time.
bool is_device_address(const void* address);
// `access` is as for mprotect.
void protect_device_memory(int access);

// What the program has allocated or registered, and not yet released.
std::vector<Region*> allocations();
std::size_t free_device_bytes();

}  // namespace hpclab::emulator
