#pragma once

#include <vector>

#include "judge/runner.hpp"
#include "measure/timings.hpp"

namespace hpclab {

// Makes one more call, and gives the first ranks' operations in a few iterations from its middle.
// None if the call sends no message.
std::vector<Bar> record_timeline(Runner& runner, const Checker& checker, const Case& problem);

}  // namespace hpclab
