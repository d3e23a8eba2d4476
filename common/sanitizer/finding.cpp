#include "sanitizer/finding.hpp"

#include <unistd.h>

#include <atomic>

#include "runtime/events.hpp"
#include "runtime/ranks.hpp"

namespace hpclab::sanitizer {

void accuse(const std::string& deed) {
  static std::atomic<bool> is_taken;
  while (is_taken.exchange(true)) pause();
  const std::string rank = ranks::uses_mpi() ? "(rank " + std::to_string(ranks::own()) + ") " : "";
  emit(EventKind::fault, rank + deed + ".", current_stack());
}

void stop() { _exit(1); }

}  // namespace hpclab::sanitizer
