#include "emulator/meetings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <optional>
#include <span>
#include <utility>

#include "emulator/call.hpp"
#include "emulator/findings.hpp"
#include "emulator/grid.hpp"
#include "emulator/inspector.hpp"
#include "emulator/ordering.hpp"

namespace hpclab::emulator {
namespace {

struct Seat {
  const void* site;  // the call that the thread waits in
  unsigned mask;
  int line;
  __emulator::Lanes lanes;
};

// Each is a set of lanes.
struct Warp {
  unsigned live;
  unsigned meeting;
  unsigned counting;  // in __activemask()
  std::array<unsigned long long, warp_lanes> values;
};

struct Block {
  std::array<Seat, most_threads> seats;
  std::array<Warp, most_threads / warp_lanes> warps;
  std::array<unsigned, most_threads> at_barrier;
  unsigned arrived;
  unsigned threads;
  unsigned live;
  int yes_votes;
  __emulator::Votes votes;
} block;

unsigned own_lane() { return running.thread % warp_lanes; }
unsigned own_bit() { return 1U << own_lane(); }
Warp& own_warp() { return block.warps[running.thread / warp_lanes]; }

template <typename Visit>
void for_each_thread(const Warp& warp, unsigned lanes, Visit visit) {
  const auto first = static_cast<unsigned>(&warp - block.warps.data()) * warp_lanes;
  for (; lanes != 0; lanes &= lanes - 1) {
    visit(first + static_cast<unsigned>(std::countr_zero(lanes)));
  }
}

std::string hexadecimal(unsigned mask) {
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "0x%08x", mask);
  return text.data();
}

unsigned first_ended_thread() {
  unsigned thread = 0;
  while ((block.warps[thread / warp_lanes].live >> thread % warp_lanes & 1) != 0) ++thread;
  return thread;
}

void open_barrier() {
  if (block.live < block.threads && is_watching) {
    warn_once(block.seats[block.at_barrier[0]].site, [] {
      return "has a divergent barrier: " + name_thread(block.at_barrier[0]) + " reaches it, but " +
             name_thread_in_block(first_ended_thread()) +
             " has ended without it. Does that thread still owe the others its part?";
    });
  }
  block.votes = {block.yes_votes, static_cast<int>(block.arrived) - block.yes_votes};
  for (unsigned i = 0; i < block.arrived; ++i) wake(block.at_barrier[i]);
  block.arrived = 0;
  block.yes_votes = 0;
  order_block();
}

void close_meeting_if_full(Warp& warp, unsigned mask) {
  const unsigned needed = mask & warp.live;
  bool is_full = (needed & ~warp.meeting) == 0;
  if (!is_full) return;
  for_each_thread(warp, needed, [&](unsigned thread) {
    is_full = is_full && (block.seats[thread].mask & warp.live) == needed;
  });
  if (!is_full) return;
  warp.meeting &= ~needed;
  for_each_thread(warp, needed, [&](unsigned thread) {
    block.seats[thread].lanes.present = needed;
    std::ranges::copy(warp.values, std::begin(block.seats[thread].lanes.values));
    wake(thread);
  });
  if (is_watching) order_lanes(running.thread / warp_lanes, mask);
}

// The lanes that have reached the same __activemask() by now are the ones that run together.
bool release_counting_lanes(Warp& warp) {
  if (warp.counting == 0) return false;
  for_each_thread(warp, warp.counting, [&](unsigned thread) {
    Seat& seat = block.seats[thread];
    seat.mask = 0;
    for_each_thread(warp, warp.counting, [&](unsigned other) {
      if (block.seats[other].line == seat.line) seat.mask |= 1U << other % warp_lanes;
    });
    wake(thread);
  });
  warp.counting = 0;
  return true;
}

void report_stuck(const Warp& warp) {
  std::optional<unsigned> waiting;
  std::optional<unsigned> absent;
  for_each_thread(warp, warp.meeting, [&](unsigned thread) { waiting = waiting.value_or(thread); });
  const Seat& seat = block.seats[*waiting];
  for_each_thread(warp, seat.mask & warp.live, [&](unsigned thread) {
    const bool agrees = (warp.meeting >> thread % warp_lanes & 1) != 0 &&
                        ((block.seats[thread].mask ^ seat.mask) & warp.live) == 0;
    if (!agrees) absent = absent.value_or(thread);
  });
  report_fault({{"waits for ever: " + name_thread(*waiting) + " expects the lanes " +
                     hexadecimal(seat.mask) + " of its warp.",
                 stack_at(seat.site)},
                {"is where " + name_thread_in_block(*absent) +
                     " waits instead. Every lane in the mask must make the same call.",
                 stack_at(block.seats[*absent].site)}});
}

void open_books() {
  block.threads = running.launch->threads();
  block.live = block.threads - running.thread;
  block.arrived = 0;
  block.yes_votes = 0;
  for (Warp& warp : block.warps) warp.live = warp.meeting = warp.counting = 0;
  for (unsigned thread = running.thread; thread < block.threads; ++thread) {
    block.warps[thread / warp_lanes].live |= 1U << thread % warp_lanes;
  }
}

Seat& take_seat(const void* site, unsigned mask, int line) {
  if (!std::exchange(has_met, true)) open_books();
  inspect_pause();
  Seat& seat = block.seats[running.thread];
  seat.site = site;
  seat.mask = mask;
  seat.line = line;
  return seat;
}

}  // namespace

void end_thread() {
  Warp& warp = own_warp();
  warp.live &= ~own_bit();
  if (--block.live == block.arrived && block.arrived > 0) open_barrier();
  for_each_thread(warp, warp.meeting, [&](unsigned thread) {
    if ((warp.meeting >> thread % warp_lanes & 1) != 0) {
      close_meeting_if_full(warp, block.seats[thread].mask);
    }
  });
}

bool settle_block() {
  if (block.live == 0) return true;
  const std::span warps(block.warps.data(), (block.threads + warp_lanes - 1) / warp_lanes);
  if (std::ranges::any_of(warps, release_counting_lanes)) return false;
  report_stuck(*std::ranges::find_if(warps, [](const Warp& warp) { return warp.meeting != 0; }));
  lasting_error() = cudaErrorLaunchFailure;
  return false;
}

extern "C" __emulator::Votes __emulator_barrier(int vote, int line) {
  const Seat& seat = take_seat(__builtin_return_address(0), 0, line);
  const unsigned first = block.arrived == 0 ? running.thread : block.at_barrier[0];
  if (block.seats[first].line != line && is_watching) {
    report_fault({{"has a divergent barrier: " + name_thread(running.thread) + " waits here.",
                   stack_at(seat.site)},
                  {"is where " + name_thread_in_block(first) +
                       " waits. All the threads of a block must reach the same __syncthreads().",
                   stack_at(block.seats[first].site)}});
  }
  block.yes_votes += vote != 0 ? 1 : 0;
  block.at_barrier[block.arrived++] = running.thread;
  if (block.arrived == block.live) open_barrier();
  suspend();
  return block.votes;
}

extern "C" const __emulator::Lanes* __emulator_meet(unsigned mask, unsigned long long value) {
  const Seat& seat = take_seat(__builtin_return_address(0), mask, 0);
  if ((mask & own_bit()) == 0) {
    report_fault({{"gives the mask " + hexadecimal(mask) + " in " + name_thread(running.thread) +
                       ", which leaves out that thread's own lane.",
                   stack_at(seat.site)}});
    stop_kernel(cudaErrorIllegalInstruction);
  }
  Warp& warp = own_warp();
  warp.values[own_lane()] = value;
  warp.meeting |= own_bit();
  close_meeting_if_full(warp, mask);
  suspend();
  return &seat.lanes;
}

extern "C" unsigned __emulator_active_lanes(int line) {
  const Seat& seat = take_seat(__builtin_return_address(0), 0, line);
  own_warp().counting |= own_bit();
  suspend();
  return seat.mask;
}

extern "C" unsigned __emulator_lane() { return own_lane(); }

extern "C" void __emulator_absent_lane(unsigned lane) {
  if (!is_watching) return;
  warn_once(__builtin_return_address(0), [lane] {
    return "reads lane " + std::to_string(lane) + " in " + name_thread(running.thread) +
           ", but that lane takes no part in the shuffle, so the value is undefined.";
  });
}

}  // namespace hpclab::emulator
