// The small cases, traced, and the experiments that find the cause of a failure.

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <span>

#include "hpclab/stopwatch.hpp"
#include "judge/correctness.hpp"
#include "judge/diagnosis.hpp"
#include "judge/examination.hpp"
#include "judge/hybrid.hpp"
#include "judge/kernel_inspector.hpp"

namespace hpclab {
namespace {

const CallOptions traced{.traced = true};

std::size_t live_objects(const Reply& reply) {
  return static_cast<std::size_t>(
      std::count_if(reply.events.begin(), reply.events.end(),
                    [](const Event& event) { return event.kind == EventKind::live; }));
}

// Each part returns false once it has set a failure.
class SmallCases : Examination {
 public:
  SmallCases(const Job& job, const Subject& subject, const Case& largest, Judgement& judgement)
      : Examination(job, subject, largest, judgement) {}

  bool are_right(std::span<const Case> cases) {
    KernelInspector kernels(job_, subject_.program);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      Trial trial = runner_.judge(cases[i], traced);
      if (kernels.finds_fault(cases[i], trial)) return fail(cases[i], trial);
      if (!trial.passed()) return explain(cases, i, trial);
      take_warnings(trial.reply);
      if (i + 1 == cases.size()) return behaves(cases[i], trial);
    }
    return true;
  }

  // For a case that has passed: what it moved, and where its ranks sat.
  bool behaves(const Case& problem, Trial& trial) {
    const auto objections = [&] {
      Lines lines = job_.checker.judge_traffic(problem, trace_of(trial.reply));
      return lines.empty() ? judge_seats(trial.reply) : lines;
    };
    if (objections().empty()) return true;
    runner_.locate(trial.reply);
    return fail(runner_.label(problem), objections());
  }

  bool overlaps(const Case& problem) {
    Trial trial = runner_.judge(problem, {.traced = true, .timeline = true});
    if (!trial.passed()) return fail(problem, trial);
    if (judge_overlap(trial.reply).empty()) return true;
    if (subject_.target.device.is_gpu || has_untraced_traffic()) {
      judgement_.flags.emplace_back(
          "The grader could not see whether its messages overlap kernels.");
      return true;
    }
    runner_.locate(trial.reply);
    return fail("nothing overlaps", judge_overlap(trial.reply));
  }

  // What is kept for later calls is no leak; what grows with every call is.
  bool releases_objects(const Case& problem) {
    Trial earlier = runner_.judge(problem, traced);
    if (!earlier.passed()) return fail(problem, earlier);
    if (live_objects(earlier.reply) == 0) return true;
    Trial later = runner_.judge(problem, traced);
    if (!later.passed()) return fail(problem, later);
    const bool is_cut_off = live_objects(later.reply) >= most_events_of_a_kind;
    if (!is_cut_off && live_objects(later.reply) <= live_objects(earlier.reply)) return true;
    runner_.locate(earlier.reply);
    runner_.locate(later.reply);
    return fail("every call leaks",
                describe_leaks(is_cut_off ? Reply{} : earlier.reply, later.reply));
  }

  // Holds each queued operation back, so that a missing wait shows every time.
  bool waits_for_its_queues(const Case& problem) {
    constexpr double delay_s = 0.03;
    for (const Phase phase : {Phase::upload, Phase::compute, Phase::download}) {
      Trial trial =
          runner_.judge(problem, {.traced = true, .delayed_phase = phase, .delay_s = delay_s});
      if (trial.passed()) continue;
      trial.findings.push_back(fmt::format(
          "It was right until the grader held {} back by {}. Is a wait missing after it?",
          name_operations(trial.reply, phase), format_seconds(delay_s)));
      return fail(runner_.label(problem), trial.findings);
    }
    return true;
  }

 private:
  bool explain(std::span<const Case> cases, std::size_t wrong, const Trial& whole) {
    auto [problem, trial] = runner_.shorten({cases[wrong], whole}, traced);
    if (!has_fault(trial.reply)) {
      if (const std::optional<std::string> cure = cure_by_waiting(problem)) {
        trial.findings.insert(trial.findings.begin() + 1, *cure);  // before any mere guess
        return fail(runner_.label(problem), trial.findings);
      }
      if (problem.iterations_option.empty()) append(trial.findings, compare_sizes(cases, wrong));
    }
    if (wrong == 0 || timed_out(trial) || fails_alone(problem)) return fail(problem, trial);
    trial.findings.emplace_back(
        "The same case was right as the first call of a new process. Does a static variable keep "
        "something from an earlier call, or is there a race?");
    return fail(runner_.label(problem), trial.findings);
  }

  static bool timed_out(const Trial& trial) {
    const auto& ending = trial.reply.ending;
    return (ending && ending->ending > Ending::signalled) || trial.reply.has(EventKind::overdue);
  }

  std::optional<std::string> cure_by_waiting(const Case& problem) {
    CallOptions options{.traced = true, .in_order = true};
    if (!has_queues(job_.step.function().backend) || !runner_.judge(problem, options).passed()) {
      return std::nullopt;
    }
    // In a straight line of operations, the earliest wait that helps is the missing one. A loop has
    // no earliest, and there a real device may also win a race by luck, so all are named.
    const bool loops = largest_.iterations > 0;
    Words cures;
    for (const Phase phase : {Phase::download, Phase::compute, Phase::upload}) {
      options.delayed_phase = phase;
      Trial trial = runner_.judge(problem, options);
      if (!trial.passed() || (loops && !runner_.judge(largest_, options).passed())) continue;
      runner_.locate(trial.reply);
      if (!loops) cures.clear();
      cures.push_back(name_operations(trial.reply, phase));
    }
    const std::string operations =
        cures.empty() ? "each launch and copy" : join(cures, ", or after ");
    return "It was right once the grader waited after " + operations + ". Is a wait missing?";
  }

  bool fails_alone(const Case& problem) const {
    return !Runner(job_, subject_.program, subject_.target, problem)
                .judge(problem, traced)
                .passed();
  }

  // Which sizes are right often says more than the first wrong one. It gets a moment at most.
  Lines compare_sizes(std::span<const Case> cases, std::size_t first_wrong) {
    constexpr double budget_s = 0.3;
    Words right;
    Words wrong;
    Stopwatch watch;
    double spent_s = 0;
    for (std::size_t i = 0; i < cases.size() && spent_s < budget_s; ++i) {
      const bool passed = i < first_wrong || (i > first_wrong && runner_.judge(cases[i]).passed());
      (passed ? right : wrong).push_back(cases[i].size());
      spent_s += watch.lap();
    }
    if (right.empty()) return {};
    return {fmt::format("Sizes tried: right at {}; wrong at {}.", join(right, ", "),
                        join(wrong, ", "))};
  }

  void take_warnings(Reply& reply) {
    if (!judgement_.notes.empty() || !reply.has(EventKind::warning)) return;
    runner_.locate(reply);
    judgement_.notes = describe_warnings(reply);
  }
};

}  // namespace

bool passes_small_cases(const Job& job, const Subject& subject, const std::vector<Case>& cases,
                        Judgement& judgement) {
  const FunctionStep& task = job.step.function();
  const std::vector<unsigned> counts = uses_mpi(task.backend) ? job.lab.ranks : std::vector{1U};
  // The slower experiments need only one number of ranks: the first at which messages travel.
  const auto several = std::ranges::find_if(counts, [](unsigned ranks) { return ranks > 1; });
  const unsigned probed = several == counts.end() ? counts.front() : *several;
  const Case& last = cases.back();
  return std::ranges::all_of(counts, [&](unsigned ranks) {
    const Target target{.device = subject.target.device, .ranks = ranks, .pretends_cluster = true};
    SmallCases examination(job, {subject.program, target}, last, judgement);
    if (!examination.are_right(cases)) return false;
    if (ranks != probed || !has_queues(task.backend)) return true;
    const Case brief = last.iterations > 2 ? job.checker.with_iterations(last, 2) : last;
    return examination.releases_objects(brief) && examination.waits_for_its_queues(brief) &&
           (!task.overlaps || examination.overlaps(last));
  });
}

}  // namespace hpclab
