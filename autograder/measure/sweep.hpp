#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "judge/job.hpp"
#include "measure/timings.hpp"

namespace hpclab {

struct SweepPlan {
  Words sizes;                  // empty for the lab's, as far as their calls stay short
  std::vector<unsigned> ranks;  // empty for the usual ones
  std::size_t repeats = 0;      // 0 to fit them to each point's time
  double latency_s = 0;         // to add to each message
};

using Keep = std::function<void(const Setting&, const Point&)>;

// Measures a function step at each size, on each device and number of ranks. Every answer is
// judged, and `keep` gets each point as soon as it is known.
Verdict sweep(const Job& job, const SweepPlan& plan, const Keep& keep);

}  // namespace hpclab
