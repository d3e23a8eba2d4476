#include "score/schedule.hpp"

#include <algorithm>
#include <future>

#include "machine/host.hpp"
#include "support/capacity.hpp"

namespace hpclab {
namespace {

bool has_gpu(Machine& machine, Backend backend) {
  return has_queues(backend) &&
         std::ranges::any_of(machine.survey(backend).devices, &Device::is_gpu);
}

bool may_use_gpu(const Job& job) {
  if (const auto* task = std::get_if<ProgramStep>(&job.step.task)) {
    return std::ranges::any_of(task->programs, [&](const WholeProgram& program) {
      return has_gpu(job.machine, program.backend);
    });
  }
  const auto* task = std::get_if<FunctionStep>(&job.step.task);
  return task != nullptr && has_gpu(job.machine, task->backend);
}

// The fraction of the machine that a step takes.
double share_of(const Job& job) {
  constexpr double steps_to_a_core = 4;   // each waits much of the time
  constexpr double half_and_more = 0.51;  // a cluster's GPU may admit only one process
  constexpr std::uint64_t memory_of_a_compiler = 1 << 29;
  try {
    const auto* task = std::get_if<FunctionStep>(&job.step.task);
    const Case large = task == nullptr ? Case{} : job.checker.of_size(task->timed_size, job.seed);
    const auto fraction = [](std::uint64_t part, std::uint64_t whole) {
      return static_cast<double>(part) / static_cast<double>(whole + 1);
    };
    return std::max({1 / (steps_to_a_core * usable_cores()), may_use_gpu(job) ? half_and_more : 0,
                     fraction(memory_for(large) + memory_of_a_compiler, available_memory()),
                     fraction(2 * disk_for(large), available_scratch_space())});
  } catch (const std::runtime_error&) {
    return 1;  // the step itself will say what is wrong
  }
}

}  // namespace

void assess_all(const std::vector<Job>& jobs, const std::function<void(StepResult)>& take) {
  if (jobs.size() == 1 || jobs.front().purpose == Purpose::grade) {
    for (const Job& job : jobs) take(assess(job));
    return;
  }
  // All of them first, while no step holds memory or a GPU.
  std::vector<double> shares(jobs.size());
  std::ranges::transform(jobs, shares.begin(), share_of);
  Capacity machine;
  std::vector<std::future<StepResult>> results(jobs.size());
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    results[i] = std::async(std::launch::async, [&, i] {
      const Capacity::Claim claim(machine, shares[i]);
      return assess(jobs[i]);
    });
  }
  for (std::future<StepResult>& result : results) take(result.get());
}

}  // namespace hpclab
