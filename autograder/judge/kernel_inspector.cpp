#include "judge/kernel_inspector.hpp"

#include <algorithm>

#include "support/errors.hpp"

namespace hpclab {
namespace {

constexpr std::uint64_t largest_case_bytes = 1 << 15;
constexpr double patience_s = 4;  // a program that waits for what Oclgrind never does costs this

}  // namespace

KernelInspector::KernelInspector(const Job& job, const Program& program)
    : hurried_step_(job.step),
      hurried_job_{job.lab, hurried_step_, job.machine, job.checker, job.folder} {
  if (job.step.function().backend != Backend::opencl) return;
  hurried_step_.call_seconds = std::min(job.step.call_seconds, patience_s);
  const Inspection oclgrind = job.machine.oclgrind();
  if (!oclgrind.problem.empty()) return;
  runner_.emplace(hurried_job_, program, Target{oclgrind.device},
                  Case{.bytes = largest_case_bytes});
}

bool KernelInspector::finds_fault(const Case& problem, Trial& trial) {
  // What a kernel does after a mistake on the host is only a consequence.
  if (!trial.passed() && trial.reply.has(EventKind::error)) return false;
  const std::optional<Trial> simulated = simulate(problem);
  if (!simulated || simulated->reply.has(EventKind::error) ||
      simulated->reply.has(EventKind::fault)) {
    return false;
  }
  std::ranges::copy_if(simulated->reply.events, std::back_inserter(trial.reply.events),
                       [](const Event& event) { return event.kind == EventKind::warning; });
  if (!simulated->reply.has(EventKind::kernel)) return false;
  trial.findings.insert(trial.findings.begin(), simulated->findings.begin(),
                        simulated->findings.end());
  return true;
}

std::optional<Trial> KernelInspector::simulate(const Case& problem) {
  if (!runner_ || problem.bytes > largest_case_bytes) return std::nullopt;
  try {
    Trial trial = runner_->call(problem, {.traced = true});
    if (!trial.passed()) runner_.reset();
    return trial;
  } catch (const MachineError&) {
    runner_.reset();
    return std::nullopt;
  }
}

}  // namespace hpclab
