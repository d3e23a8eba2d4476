#include "emulator/shared.hpp"

#include <emulator_calls.h>

#include <cstring>
#include <vector>

#include "emulator/call.hpp"
#include "emulator/card.hpp"
#include "emulator/regions.hpp"
#include "runtime/poison.hpp"

namespace hpclab::emulator {
namespace {

struct SharedMemory {
  Region* dynamic = allocate(Space::shared, card().sharedMemPerBlockOptin);
  std::vector<Region*> all{dynamic};
};

void poison(const Region& region) { std::memset(region.start, device_poison, region.bytes); }

}  // namespace

void size_dynamic_shared(std::size_t bytes) {
  Region& dynamic = *lasting<SharedMemory>().dynamic;
  if (dynamic.bytes != bytes) dynamic.history = {};
  dynamic.bytes = bytes;
}

void poison_shared() {
  for (const Region* region : lasting<SharedMemory>().all) poison(*region);
}

extern "C" void* __emulator_shared(size_t bytes, const char* name) {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  Region* region = lasting<SharedMemory>().all.emplace_back(allocate(Space::shared, bytes, name));
  poison(*region);
  return region->start;
}

extern "C" void* __emulator_dynamic_shared() {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  return lasting<SharedMemory>().dynamic->start;
}

}  // namespace hpclab::emulator
