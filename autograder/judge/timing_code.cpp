#include "judge/timing_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace hpclab {
namespace {

constexpr double least_delay_s = 0.05;
constexpr double clock_slack_s = 1e-3;

std::string field(Phase phase) { return fmt::format("{}_s", name_of(phase)); }

std::string describe(const Timing& timing) {
  Words parts;
  for (const Phase phase : all_phases) {
    if (phase == Phase::exchange && timing.phases_s.at(index_of(phase)) == 0) continue;
    parts.push_back(field(phase) + " = " + format_seconds(timing.phases_s.at(index_of(phase))));
  }
  return fmt::format("The call took {}, and reported {}.", format_seconds(timing.total_s),
                     join(parts, ", "));
}

std::string delayed_operation(Backend backend, Phase phase) {
  const bool is_mpi = backend == Backend::mpi;
  switch (phase) {
    case Phase::setup:
      return device_of(backend) == Backend::cuda ? "the first allocation" : "the program's build";
    case Phase::upload:
      return is_mpi ? "the scatter" : "the first upload";
    case Phase::compute:
      if (is_mpi) return "the other ranks' loop";
      return backend == Backend::host ? "the loop" : "the kernel";
    case Phase::exchange:
      return "the first message";
    default:
      return is_mpi ? "the gather" : "the download";
  }
}

std::string guess_why_missed(Backend backend, Phase phase) {
  if (phase == Phase::exchange) {
    return "Is the exchange inside that phase's laps, and are they summed?";
  }
  if (backend == Backend::mpi && phase == Phase::compute) {
    return "Does rank 0 wait for them, with MPI_Barrier, before it takes the lap?";
  }
  if (phase != Phase::setup && has_queues(backend)) {
    return "Does the clock stop before it has finished?";
  }
  return "Is it inside that phase's lap, and in seconds?";
}

Lines check_plain(const Timing& timing) {
  for (const Phase phase : all_phases) {
    const double seconds = timing.phases_s.at(index_of(phase));
    if (seconds > timing.total_s + clock_slack_s) {
      return {field(phase) + " is longer than the whole call. Is it in seconds?", describe(timing)};
    }
    if (!(seconds >= 0)) return {field(phase) + " is negative, or not a number.", describe(timing)};
  }
  if (timing.phases_s.at(index_of(Phase::compute)) > 0) return {};
  return {"compute_s is 0.", describe(timing)};
}

Lines check_delayed(const Timing& timing, Backend backend, Phase phase, double delay_s) {
  const std::string delayed =
      fmt::format("The grader made {} at least {} longer", delayed_operation(backend, phase),
                  format_seconds(delay_s));
  const auto& phases = timing.phases_s;
  if (!(phases.at(index_of(phase)) >= 0.8 * delay_s)) {
    return {fmt::format("{}, and {} did not grow by that. {}", delayed, field(phase),
                        guess_why_missed(backend, phase)),
            describe(timing)};
  }
  if (!(std::accumulate(phases.begin(), phases.end(), 0.0) <= timing.total_s + delay_s / 2)) {
    return {delayed + ", and the phases add up to more than the call. Do two of them overlap?",
            describe(timing)};
  }
  return {};
}

// A loop on the host has no call to delay, so it gets more iterations. One rank does them, since
// then nothing but the loop takes longer.
Verdict judge_loop(const Job& job, const Program& program, const Target& target,
                   const Case& problem) {
  constexpr std::uint64_t factor = 32;
  constexpr CallOptions options{.repeats = 3};
  const Case longer = job.checker.with_iterations(problem, factor * problem.iterations);
  Runner runner(job, program, {target.device}, problem);
  std::vector<Timing> fastest;
  for (const Case& tried : {problem, longer}) {
    const Trial trial = runner.judge(tried, options);
    if (!trial.passed()) return runner.verdict(tried, trial);
    fastest.push_back(std::ranges::min(trial.reply.timings, {}, &Timing::total_s));
  }
  const auto computing = [](const Timing& timing) {
    return timing.phases_s.at(index_of(Phase::compute));
  };
  const double growth_s = fastest[1].total_s - fastest[0].total_s;
  if (computing(fastest[1]) - computing(fastest[0]) >= growth_s / 4) return {};
  return failure(
      "", {fmt::format("With {} {} in place of {}, the call took {} longer, and compute_s did not "
                       "grow by that. Is the whole loop timed, and are its laps summed?",
                       problem.iterations_option, longer.iterations, problem.iterations,
                       format_seconds(growth_s)),
           describe(fastest[1])});
}

}  // namespace

Verdict judge_timing_code(const Job& job, const Program& program, const Target& target,
                          const Case& problem) {
  const Backend backend = job.step.function().backend;
  Runner runner(job, program, target, problem);
  const Trial plain = runner.judge(problem, {.repeats = 2});
  if (!plain.passed()) return runner.verdict(problem, plain);
  const Timing& warm = plain.reply.timings.back();
  if (warm.phases_s == Timing().phases_s) {
    return {Status::not_started, "every phase is 0"};
  }
  if (const Lines wrong = check_plain(warm); !wrong.empty()) return failure("", wrong);

  // Longer than all that the call does by itself, so that nothing else can pass for the delay.
  const double first_delay_s = std::max(least_delay_s, 2 * warm.total_s);
  const bool loops_on_host = !has_queues(backend) && problem.iterations > 0;
  for (const Phase phase : all_phases) {
    if (phase == Phase::exchange && !job.step.function().spread) continue;
    if (phase == Phase::compute && loops_on_host) continue;
    Lines wrong;
    for (const double delay_s : {first_delay_s, 2 * first_delay_s}) {
      const Trial trial =
          runner.judge(problem, {.traced = true, .delayed_phase = phase, .delay_s = delay_s});
      if (!trial.passed()) return runner.verdict(problem, trial);
      if (!trial.reply.has(EventKind::delayed)) break;  // the program has no such operation
      wrong = check_delayed(trial.reply.timings.front(), backend, phase, delay_s);
      if (wrong.empty()) break;
    }
    if (!wrong.empty()) return failure("", wrong);
  }
  return loops_on_host ? judge_loop(job, program, target, problem) : Verdict{};
}

}  // namespace hpclab
