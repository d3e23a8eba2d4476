#include "emulator/regions.hpp"

#include <atomic>
#include <deque>
#include <map>

#include "emulator/call.hpp"
#include "emulator/card.hpp"
#include "emulator/inspector.hpp"
#include "emulator/mapping.hpp"
#include "emulator/seal.hpp"

namespace hpclab::emulator {
namespace {

constexpr std::size_t margin = std::size_t{1} << 17;  // on each side; a multiple of any page
constexpr std::size_t huge_page = std::size_t{1} << 21;
constexpr std::size_t most_freed_regions = 256;

// Addresses are dealt out in a circle, so that a freed one stays unused for as long as it can.
struct Arena {
  Mapping mapping{4 * rounded_up(card().totalGlobalMem, margin) + (std::size_t{1} << 34)};
  std::byte* cursor = mapping.begin();
  std::size_t used = 0;
};

struct Regions {
  Arena device;
  Arena host;
  std::map<const std::byte*, Region> by_start;
  std::deque<const std::byte*> freed;

  Arena& arena_of(Space space) { return space == Space::device ? device : host; }
};

std::atomic<const Mapping*> device_mapping;

bool is_adopted(Space space) { return space >= Space::registered; }
std::size_t margin_of(const Region& region) { return is_adopted(region.space) ? 0 : margin; }

const std::byte* end_with_margin(const Region& region) {
  const std::size_t room =
      is_adopted(region.space) ? region.bytes : rounded_up(region.bytes, margin);
  return region.start + room + margin_of(region);
}

std::byte* find_room(Arena& arena, std::size_t bytes) {
  const auto& regions = lasting<Regions>().by_start;
  const std::size_t needed = rounded_up(bytes, margin) + 2 * margin;
  for (std::byte* from : {arena.cursor, arena.mapping.begin()}) {
    for (auto next = regions.lower_bound(from);
         next != regions.end() && next->first < from + needed + margin; ++next) {
      from += end_with_margin(next->second) - from;
    }
    if (from + needed > arena.mapping.end()) continue;
    arena.cursor = from + needed;
    return from + margin;
  }
  return nullptr;
}

}  // namespace

bool Region::holds(const void* address, std::size_t count) const {
  const auto offset = static_cast<std::size_t>(static_cast<const std::byte*>(address) - start);
  return offset <= bytes && count <= bytes - offset;
}

Region* allocate(Space space, std::size_t bytes, const std::string& name) {
  Arena& arena = lasting<Regions>().arena_of(space);
  device_mapping = &lasting<Regions>().device.mapping;
  if (bytes > card().totalGlobalMem - arena.used) return nullptr;
  std::byte* start = find_room(arena, bytes);
  if (start == nullptr) return nullptr;
  arena.used += bytes;
  madvise(start, rounded_up(bytes, margin), bytes >= huge_page ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
  return &adopt(space, start, bytes, name);
}

Region& adopt(Space space, const void* start, std::size_t bytes, const std::string& name) {
  auto* first = static_cast<std::byte*>(const_cast<void*>(start));
  Region& region = lasting<Regions>().by_start[first];
  region = {first, bytes, space, name};
  const Unsealed unsealed;
  inspect_new(region);
  return region;
}

void release(Region& region) {
  auto& regions = lasting<Regions>();
  if (is_adopted(region.space)) {
    regions.by_start.erase(region.start);
    return;
  }
  madvise(region.start - margin, rounded_up(region.bytes, margin) + 2 * margin, MADV_DONTNEED);
  regions.arena_of(region.space).used -= region.bytes;
  region.is_freed = true;
  region.history = {};
  if (is_inspected()) region.freed_at = current_stack();
  regions.freed.push_back(region.start);
  if (regions.freed.size() <= most_freed_regions) return;
  regions.by_start.erase(regions.freed.front());
  regions.freed.pop_front();
}

Region* region_near(const void* address) {
  auto& regions = lasting<Regions>().by_start;
  const auto* byte = static_cast<const std::byte*>(address);
  auto next = regions.upper_bound(byte);
  if (next != regions.end() && byte >= next->first - margin_of(next->second)) return &next->second;
  if (next == regions.begin()) return nullptr;
  Region& before = (--next)->second;
  return byte < end_with_margin(before) ? &before : nullptr;
}

Region* region_at(const void* address) {
  Region* region = region_near(address);
  return region != nullptr && !region->is_freed && region->holds(address, 1) ? region : nullptr;
}

bool is_device_address(const void* address) {
  const Mapping* mapping = device_mapping.load(std::memory_order_acquire);
  return mapping != nullptr && mapping->holds(address);
}

void protect_device_memory(int access) {
  if (const Mapping* mapping = device_mapping.load(std::memory_order_acquire)) {
    mprotect(mapping->begin(), static_cast<std::size_t>(mapping->end() - mapping->begin()), access);
  }
}

std::vector<Region*> allocations() {
  std::vector<Region*> live;
  for (auto& [start, region] : lasting<Regions>().by_start) {
    const bool is_declared = region.space == Space::shared || region.space > Space::registered;
    if (!region.is_freed && !is_declared) live.push_back(&region);
  }
  return live;
}

std::size_t free_device_bytes() { return card().totalGlobalMem - lasting<Regions>().device.used; }

}  // namespace hpclab::emulator
