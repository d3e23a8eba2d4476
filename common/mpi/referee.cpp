#include "mpi/referee.hpp"

#include <algorithm>

namespace hpclab::mpi {

Ruling Referee::rule(const Journals& journals) {
  const Matching matching = match(journals);
  if (!matching.mismatch.empty()) end_run(matching.mismatch);
  const bool sends_are_buffered = !dead_ends_without_buffering_.empty();

  if (all_have_returned(journals)) {
    if (!matching.unreceived.empty()) end_run(describe_unreceived(matching));
    if (sends_are_buffered) end_run(describe_reliance_on_buffering(dead_ends_without_buffering_));
    return Ruling::all_clear;
  }

  const Finding dead_ends = find_dead_ends(journals, matching, Sends::are_buffered);
  if (!dead_ends.empty()) end_run(describe_deadlock(dead_ends, matching));
  if (sends_are_buffered) return Ruling::none;
  dead_ends_without_buffering_ = find_dead_ends(journals, matching, Sends::wait);
  return dead_ends_without_buffering_.empty() ? Ruling::none : Ruling::buffer_sends;
}

bool all_have_returned(const Journals& journals) {
  return std::all_of(journals.begin(), journals.end(), [](const Journal& journal) {
    return journal.stop.stance == Stance::returned;
  });
}

}  // namespace hpclab::mpi
