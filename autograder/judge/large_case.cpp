// The large case: its answer, and whether the device or the ranks really compute it. Short inputs
// may rightly stay on one CPU.

#include <fmt/core.h>

#include <optional>

#include "judge/correctness.hpp"
#include "judge/examination.hpp"

namespace hpclab {
namespace {

std::string describe_needless_kernels(const Trial& trial) {
  return trial.reply.has(EventKind::sabotaged)
             ? "The answer was still right when the grader skipped every kernel."
             : "No kernel was launched.";
}

class LargeCase : Examination {
 public:
  LargeCase(const Job& job, const Subject& subject, const Case& large, Judgement& judgement)
      : Examination(job, subject, large, judgement) {}

  bool is_right() {
    const Trial trial = runner_.judge(largest_);
    if (trial.passed()) return true;
    const Failure first = runner_.shorten({largest_, trial});
    return fail(first.problem, first.trial);
  }

  bool needs_its_device() {
    const Trial trial = runner_.judge(fresh_case(), {.sabotage = true});
    return !trial.passed() ||
           fail("the device does not compute the answer", {describe_needless_kernels(trial)});
  }

  bool needs_every_device() {
    for (unsigned rank = 0; rank < subject_.target.ranks; ++rank) {
      const Trial trial = runner_.judge(fresh_case(), {.sabotaged_rank = rank});
      if (!trial.passed()) continue;
      return fail(fmt::format("rank {} does not compute on its device", rank),
                  {describe_needless_kernels(trial)});
    }
    return true;
  }

  bool needs_its_ranks() {
    const Trial trial = runner_.judge(fresh_case(), {.sabotage = true});
    if (!trial.passed()) return true;
    const bool was_spoilt = trial.reply.has(EventKind::sabotaged);
    if (!was_spoilt && has_untraced_traffic()) {
      judgement_.flags.emplace_back(
          "The grader cannot follow these MPI calls, so it did not see that every rank works.");
      return true;
    }
    return fail("rank 0 computes the answer alone",
                {was_spoilt ? "The answer was still right when the grader spoilt what the other "
                              "ranks sent."
                            : "The other ranks sent no results."});
  }

 private:
  // Its input is new, since a device's memory may still hold an earlier answer.
  Case fresh_case() {
    constexpr std::uint64_t beyond_other_seeds = 1000;
    return largest_.with_seed(largest_.seed + beyond_other_seeds * ++fresh_cases_);
  }

  std::uint64_t fresh_cases_ = 0;
};

}  // namespace

bool passes_large_case(const Job& job, const Subject& subject, const Case& large,
                       Judgement& judgement) {
  const Backend backend = job.step.function().backend;
  std::optional<LargeCase> examination;
  examination.emplace(job, subject, large, judgement);
  if (!examination->is_right()) return false;
  if (backend == Backend::host) return true;
  // The spoilt call looks like a timed one: the first or the second of a new process.
  if (job.seed % 2 == 0) examination.emplace(job, subject, large, judgement);
  if (is_hybrid(backend)) return examination->needs_every_device();
  return has_queues(backend) ? examination->needs_its_device() : examination->needs_its_ranks();
}

}  // namespace hpclab
