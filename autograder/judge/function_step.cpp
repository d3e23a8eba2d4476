// A function that the lab's driver calls: its correctness, its timing code and its speed.

#include "judge/correctness.hpp"
#include "judge/speed.hpp"
#include "judge/steps.hpp"
#include "judge/timing_code.hpp"

namespace hpclab {
namespace {

std::string describe_success(const Job& job, const Device& device) {
  const Backend backend = job.step.function().backend;
  const std::size_t rounds = backend == Backend::mpi ? job.lab.ranks.size() : 1;
  return counted(job.lab.small_sizes.size() * rounds + 1, "case") +
         (has_queues(backend) ? " on " + device.name : "");
}

}  // namespace

Judgement judge(const Job& job, const FunctionStep& task, const Files& files) {
  const Target target = default_target(job);
  const auto inspected = prepare_subject(job, files, target, Build::inspected);
  if (const auto* verdict = std::get_if<Verdict>(&inspected)) return {*verdict};
  std::vector<Case> small;
  for (const std::string& size : job.lab.small_sizes) {
    small.push_back(job.checker.of_size(size, job.seed + small.size()));
  }
  const Case large = job.checker.of_size(task.timed_size, job.seed + small.size());
  require_room(large, target.device);  // now, so that wrong and right code have the same maximum

  Judgement judgement;
  if (!passes_small_cases(job, std::get<Subject>(inspected), small, judgement)) return judgement;
  // Most mistakes have shown by now, without the wait for a second compile.
  const auto built = prepare_subject(job, files, target, Build::plain);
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
