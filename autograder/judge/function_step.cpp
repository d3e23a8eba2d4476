// A function that the lab's driver calls: its correctness, its timing code and its speed.

#include <future>

#include "judge/correctness.hpp"
#include "judge/speed.hpp"
#include "judge/steps.hpp"
#include "judge/timing_code.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

std::string describe_success(const Job& job, const Device& device) {
  const Backend backend = job.step.function().backend;
  const std::size_t rounds = uses_mpi(backend) ? job.lab.ranks.size() : 1;
  return counted(job.lab.small_sizes.size() * rounds + 1, "case") +
         (has_queues(backend) ? " on " + device.name : "");
}

bool passes_inspection(const Job& job, const Files& files, const Target& target,
                       const std::vector<Case>& small, Judgement& judgement) {
  const auto passes = [&](Build build) {
    const auto built = prepare_subject(job, files, target, build);
    if (const auto* verdict = std::get_if<Verdict>(&built)) judgement.verdict = *verdict;
    return std::holds_alternative<Subject>(built) &&
           passes_small_cases(job, std::get<Subject>(built), small, judgement);
  };
  try {
    return passes(Build::inspected);
  } catch (const NotEmulated& refusal) {
    if (!target.device.is_gpu) throw;
    const bool passed = passes(Build::plain);
    judgement.notes.push_back(std::string(refusal.what()) + ". So races were not looked for.");
    return passed;
  }
}

}  // namespace

Judgement judge(const Job& job, const FunctionStep& task, const Files& files) {
  const Target target = default_target(job);
  std::vector<Case> small;
  for (const std::string& size : job.lab.small_sizes) {
    small.push_back(job.checker.of_size(size, job.seed + small.size()));
  }
  // A step has a size of its own for the sake of timing, which a CPU in a GPU's place is spared.
  const Case large = job.checker.of_size(
      has_queues(task.backend) && !target.device.is_gpu ? job.lab.timed_size : task.timed_size,
      job.seed + small.size());
  require_room(large, target.device);  // now, so that wrong and right code have the same maximum

  // Most mistakes show without the wait for a second compile. But a step that builds on others has
  // so much to run that a spare core had better start on it now.
  auto second_build = std::async(task.uses.empty() ? std::launch::deferred : std::launch::async,
                                 [&] { return prepare_subject(job, files, target, Build::plain); });
  Judgement judgement;
  if (!passes_inspection(job, files, target, small, judgement)) return judgement;
  const auto built = second_build.get();
  if (const auto* verdict = std::get_if<Verdict>(&built)) return {*verdict};
  const auto& plain = std::get<Subject>(built);
  if (!passes_large_case(job, plain, large, judgement)) return judgement;
  judgement.verdict.headline = describe_success(job, target.device);
  if (job.step.has_item(item::timing)) {
    judgement.items[item::timing] = judge_timing_code(job, plain.program, target, small.back());
  }
  if (job.purpose == Purpose::grade && job.step.has_item(item::speed) &&
      !speed_obstacle(job, target)) {
    judge_speed(job, plain.program, target, large, judgement);
  }
  if (judgement.verdict.status != Status::passed) judgement.items.clear();
  return judgement;
}

}  // namespace hpclab
