#include "emulator/ordering.hpp"

#include <algorithm>
#include <array>
#include <bitset>

#include "emulator/grid.hpp"

namespace hpclab::emulator {
namespace {

using LaneTimes = std::array<std::uint32_t, warp_lanes>;

struct Clocks {
  std::uint32_t now = 1;
  std::uint32_t for_all = 0;  // the launch, or the last signal after a fence
  std::uint32_t block = 0;
  std::uint32_t barrier = 0;
  std::array<LaneTimes, most_threads> met{};  // up to when each thread has seen each lane's work
  std::bitset<most_threads> has_fenced;
} clocks;

}  // namespace

void order_launch() { clocks.for_all = ++clocks.now; }

void order_new_block() {
  clocks.block = clocks.barrier = ++clocks.now;
  clocks.has_fenced.reset();
}

void order_block() { clocks.barrier = ++clocks.now; }

void order_lanes(unsigned warp, unsigned mask) {
  LaneTimes* const met = &clocks.met[warp * warp_lanes];
  LaneTimes joint{};
  ++clocks.now;
  for (unsigned lane = 0; lane < warp_lanes; ++lane) {
    if ((mask >> lane & 1) == 0) continue;
    joint[lane] = clocks.now;
    if (mask == ~0U) continue;
    std::ranges::transform(joint, met[lane], joint.begin(), std::ranges::max);
  }
  for (unsigned lane = 0; lane < warp_lanes; ++lane) {
    if ((mask >> lane & 1) != 0) met[lane] = joint;
  }
}

void note_fence() { clocks.has_fenced.set(running.thread); }

// The usual form has one thread signal for its block, after a barrier.
void note_signal() {
  if (clocks.has_fenced.any()) clocks.for_all = ++clocks.now;
}

std::uint32_t now() { return clocks.now; }

bool is_from_this_block(const Access& access) { return access.time >= clocks.block; }

bool is_ordered(const Access& access, Space space) {
  if (access.time < clocks.for_all) return true;
  if (!is_from_this_block(access)) return space == Space::shared;
  if (access.thread == running.thread || access.time < clocks.barrier) return true;
  return access.thread / warp_lanes == running.thread / warp_lanes &&
         access.time < clocks.met[running.thread][access.thread % warp_lanes];
}

}  // namespace hpclab::emulator
