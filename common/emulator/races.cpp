#include "emulator/races.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "emulator/call.hpp"
#include "emulator/findings.hpp"
#include "emulator/grid.hpp"
#include "emulator/ordering.hpp"
#include "emulator/queues.hpp"

namespace hpclab::emulator {
namespace {

struct Conflict {
  const Region* region;
  Reach reach;
  Access earlier;
};

struct LastWrite {
  std::optional<Conflict> conflict;
  std::vector<std::byte> old_value;
};

const char* const code_origin = reinterpret_cast<const char*>(&judge_last_write);

bool is_atomic(Touch touch) { return touch >= Touch::accumulate; }

bool clash(Touch one, Touch other) {
  if (one == Touch::write || other == Touch::write) return true;
  return std::min(one, other) == Touch::read && std::max(one, other) == Touch::accumulate;
}

std::string verb_for(Touch touch) {
  if (is_atomic(touch)) return "atomically updates";
  return touch == Touch::read ? "reads" : "writes";
}

std::string guess_cure(const Conflict& conflict) {
  const Access& earlier = conflict.earlier;
  const bool both_write = earlier.touch == Touch::write && conflict.reach.touch == Touch::write;
  const bool is_same_line = code_origin + earlier.site == conflict.reach.site;
  if (both_write && is_same_line) {
    return "Does the index formula give each thread its own element, or should this be an atomic?";
  }
  if (!is_from_this_block(earlier)) {
    return "Blocks run in any order, and __syncthreads() holds only within one. Does this need an "
           "atomic, another array or a second kernel?";
  }
  if (earlier.thread / warp_lanes != running.thread / warp_lanes) {
    return "Is a __syncthreads() missing between them?";
  }
  return "Even the threads of one warp need not run in lockstep. Is a __syncthreads() or a "
         "__syncwarp() missing between them?";
}

void blame(const Conflict& conflict) {
  const auto& [region, reach, earlier] = conflict;
  if (has_race()) return;
  report_race({{"has a race: " + name_thread(running.thread) + " " + verb_for(reach.touch) + " " +
                    name_element(*region, reach.address, reach.bytes) + ".",
                stack_at(reach.site)},
               {"is where " + name_thread(earlier.thread, earlier.block) + " " +
                    verb_for(earlier.touch) + " it, with nothing to order the two.",
                stack_at(code_origin + earlier.site)},
               {guess_cure(conflict)}});
}

void warn_of_unwritten(const Region& region, const Reach& reach) {
  warn_once(reach.site, [&] {
    std::string question = " Was it uploaded or cleared, and in full?";
    if (is_other_work_queued()) question = " Another stream still holds work. Is a wait missing?";
    if (region.space == Space::shared) question.clear();
    return verb_for(reach.touch) + " " + name_element(region, reach.address, reach.bytes) + " in " +
           name_thread(running.thread) + ", before anything has written it." + question;
  });
}

bool is_in_this_warp(const Access& access) {
  return is_from_this_block(access) && access.thread / warp_lanes == running.thread / warp_lanes;
}

const Access* find_conflict(const Cell& cell, const Access& access, Space space) {
  for (const Access* earlier : {&cell.write, cell.reads.data(), &cell.reads[1]}) {
    if (earlier->time == 0 || !clash(earlier->touch, access.touch)) continue;
    const bool is_signal = (earlier->is_flag || access.is_flag) && !is_in_this_warp(*earlier);
    if (!is_signal && !is_ordered(*earlier, space)) return earlier;
  }
  return nullptr;
}

void remember(Cell& cell, Access access, Space space) {
  access.is_split = cell.write.is_split;
  if (access.touch != Touch::read) {
    cell.write = access;
  } else {
    cell.reads[is_ordered(cell.reads[0], space) ? 0 : 1] = access;
  }
}

}  // namespace

void record_access(Region& region, const Reach& reach) {
  if (reach.touch != Touch::read) judge_last_write();
  const Access access{now(),
                      static_cast<std::uint32_t>(running.block),
                      static_cast<std::int32_t>(static_cast<const char*>(reach.site) - code_origin),
                      static_cast<std::uint16_t>(running.thread),
                      reach.touch,
                      reach.qualifier == Qualifier::is_volatile && region.space != Space::shared};
  const auto* first = static_cast<const std::byte*>(reach.address);
  std::optional<Conflict> conflict;
  // One written byte is enough, since a struct's padding is copied with it.
  bool is_written = reach.touch == Touch::write || reach.touch == Touch::publish ||
                    (region.space != Space::device && region.space != Space::shared);
  const auto visit = [&](Cell& cell, std::size_t offset) {
    is_written = is_written || (region.space == Space::shared
                                    ? is_from_this_block(cell.write)
                                    : cell.write.time != 0 || region.history.is_filled(offset));
    const Access* earlier = find_conflict(cell, access, region.space);
    if (earlier != nullptr && !conflict) conflict = {&region, reach, *earlier};
    remember(cell, access, region.space);
  };
  region.history.for_each_cell(region.bytes, static_cast<std::size_t>(first - region.start),
                               reach.bytes, visit);
  if (!is_written) warn_of_unwritten(region, reach);
  if (!conflict) return;
  if (reach.touch != Touch::write) return blame(*conflict);
  lasting<LastWrite>() = {conflict, {first, first + reach.bytes}};
}

void judge_last_write() {
  auto& [conflict, old_value] = lasting<LastWrite>();
  if (!conflict) return;
  const auto* value = static_cast<const std::byte*>(conflict->reach.address);
  if (!std::equal(old_value.begin(), old_value.end(), value)) blame(*conflict);
  conflict.reset();
}

}  // namespace hpclab::emulator
