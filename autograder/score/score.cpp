#include "score/score.hpp"

#include "judge/steps.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

Verdict item_verdict(const std::string& name, const Judgement& judgement,
                     const std::map<std::string, std::string>& obstacles) {
  if (obstacles.contains(name)) return {Status::not_run, obstacles.at(name)};
  return judgement.items.contains(name) ? judgement.items.at(name)
                                        : Verdict{judgement.verdict.status};
}

// `check` scores correctness alone, and only mentions the timing code.
Lines timing_note(const Judgement& judgement) {
  const auto found = judgement.items.find(item::timing);
  if (found == judgement.items.end() || found->second.status == Status::passed) return {};
  Lines lines = found->second.lines;
  if (lines.empty()) lines.push_back(found->second.headline + ".");
  lines.front().insert(0, "The timing code would earn nothing yet: ");
  return lines;
}

StepResult not_run(const Job& job, const std::exception& error) {
  return score(job.step, job.purpose, {{Status::not_run, error.what()}}, {});
}

}  // namespace

StepResult score(const Step& step, Purpose purpose, const Judgement& judgement,
                 const std::map<std::string, std::string>& obstacles) {
  StepResult result{.name = step.name,
                    .bonus = step.bonus,
                    .verdict = judgement.verdict,
                    .notes = judgement.notes,
                    .flags = judgement.flags};
  if (purpose == Purpose::grade) {
    result.for_marking = judgement.for_marking;
  } else {
    append(result.notes, timing_note(judgement));
  }
  for (const auto& [name, points] : step.items) {
    if (purpose == Purpose::check && (name == item::timing || name == item::speed)) continue;
    const Verdict verdict = item_verdict(name, judgement, obstacles);
    result.items.push_back({name, verdict,
                            verdict.status == Status::passed ? points * verdict.share : 0,
                            verdict.status == Status::not_run ? 0 : points});
  }
  return result;
}

StepResult assess(const Job& job) {
  try {
    const auto obstacles = find_obstacles(job);
    const Judgement judgement = judge_step(job);
    if (judgement.verdict.status == Status::failed) require_room({.label = "The work"}, {});
    return score(job.step, job.purpose, judgement, obstacles);
  } catch (const NotEmulated& error) {
    return score(job.step, job.purpose,
                 {.verdict = {Status::not_run, error.what()}, .flags = {needs_gpu_flag}}, {});
  } catch (const MachineError& error) {
    return not_run(job, error);
  } catch (const fs::filesystem_error& error) {
    return not_run(job, error);
  }
}

}  // namespace hpclab
