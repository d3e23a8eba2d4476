// Decides which steps are judged at the same time.
#pragma once

#include <functional>
#include <vector>

#include "score/score.hpp"

namespace hpclab {

// Gives `take` each result in the jobs' order, on the calling thread. The steps of a check run side
// by side, as far as the machine has room. Those of a grading run take turns, since they are timed.
void assess_all(const std::vector<Job>& jobs, const std::function<void(StepResult)>& take);

}  // namespace hpclab
