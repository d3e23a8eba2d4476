#include "emulator/history.hpp"

#include <algorithm>

namespace hpclab::emulator {

void History::mark_filled(std::size_t offset, std::size_t count) {
  std::size_t end = offset + count;
  auto next = filled_.upper_bound(end);
  while (next != filled_.begin() && std::prev(next)->second >= offset) {
    --next;
    offset = std::min(offset, next->first);
    end = std::max(end, next->second);
    next = filled_.erase(next);
  }
  filled_[offset] = end;
}

bool History::is_filled(std::size_t offset) const {
  const auto next = filled_.upper_bound(offset);
  return next != filled_.begin() && offset < std::prev(next)->second;
}

}  // namespace hpclab::emulator
