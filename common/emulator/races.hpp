// Finds races, and reads of what was never written, in accesses that lie inside their region.
#pragma once

#include <cstddef>

#include "emulator/regions.hpp"

namespace hpclab::emulator {

enum class Qualifier { none, is_volatile };

struct Reach {
  const void* address;
  std::size_t bytes;
  Touch touch;
  const void* site;  // the return address of the hook
  Qualifier qualifier = Qualifier::none;
};

// Is called before the access.
void record_access(Region& region, const Reach& reach);

// A write is a race only if it changes the value, which is known afterwards.
void judge_last_write();

}  // namespace hpclab::emulator
