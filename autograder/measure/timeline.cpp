#include "measure/timeline.hpp"

#include <algorithm>

#include "execute/activity.hpp"

namespace hpclab {

std::vector<Bar> record_timeline(Runner& runner, const Checker& checker, const Case& problem) {
  constexpr std::size_t iterations = 12;
  constexpr std::size_t first_shown = 6;
  constexpr std::size_t shown = 3;
  if (problem.iterations == 0) return {};
  const Trial trial =
      runner.call(checker.with_iterations(problem, iterations), {.repeats = 2, .timeline = true});
  const std::vector<Operation> operations = operations_in(trial.reply);
  std::vector<double> messages_s;
  for (const Operation& operation : operations) {
    if (operation.rank == 0 && operation.phase == Phase::exchange) {
      messages_s.push_back(operation.start_s);
    }
  }
  if (!trial.passed() || messages_s.size() < iterations) return {};
  const double from_s = messages_s[messages_s.size() * first_shown / iterations];
  const double to_s = messages_s[messages_s.size() * (first_shown + shown) / iterations];
  std::vector<Bar> bars;
  for (const Operation& operation : operations) {
    const Bar bar{static_cast<unsigned>(operation.rank), operation.phase,
                  std::max(operation.start_s, from_s) - from_s,
                  std::min(operation.end_s, to_s) - from_s};
    if (bar.rank < ranks_on_timeline && bar.start_s < bar.end_s) bars.push_back(bar);
  }
  return bars;
}

}  // namespace hpclab
