#include "measure/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "execute/activity.hpp"
#include "judge/runner.hpp"
#include "judge/steps.hpp"
#include "judge/timing_code.hpp"
#include "machine/host.hpp"
#include "measure/timeline.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

// Ranks that share a core say nothing about scaling, so one core gets one rank.
std::vector<unsigned> usual_ranks(const Job& job) {
  std::vector<unsigned> counts;
  if (job.lab.scaling) {
    const unsigned most =
        std::min(usable_cores(), is_hybrid(job.step.function().backend) ? 4U : 16U);
    for (unsigned ranks = 1; ranks <= most; ranks *= 2) counts.push_back(ranks);
    return counts;
  }
  for (unsigned ranks = usable_cores(); counts.empty() || (ranks >= 2 && counts.size() < 3);
       ranks /= 2) {
    counts.insert(counts.begin(), ranks);
  }
  return counts;
}

std::vector<Target> targets_of(const Job& job, const SweepPlan& plan) {
  const Backend backend = job.step.function().backend;
  const Device first = job.machine.device(backend, job.device);
  if (is_emulator(backend, first)) {
    throw MachineError("it needs an NVIDIA GPU: the emulator's times say nothing about one");
  }
  std::vector<Target> targets;
  if (backend == Backend::opencl && job.device.empty()) {
    for (const Device& device : job.machine.survey(backend).devices) targets.push_back({device});
  } else if (!uses_mpi(backend)) {
    targets.push_back({first});
  } else {
    for (const unsigned ranks : plan.ranks.empty() ? usual_ranks(job) : plan.ranks) {
      // Undelayed, a lone rank is what the others have to beat. Delayed, it stands for a rank with
      // a node and a device of its own.
      if (ranks == 1 && plan.latency_s > 0) targets.push_back({first});
      targets.push_back({.device = first, .ranks = ranks, .latency_s = plan.latency_s});
    }
  }
  return targets;
}

// The hosts and the GPUs are those that the ranks really take in a call.
Setting setting_of(const Job& job, const Program& program, const Target& target) {
  Setting setting{job.step.name, target.device.is_gpu, target.device.name, target.ranks,
                  cpu_name()};
  setting.latency_s = target.latency_s;
  if (target.ranks == 1) return setting;
  const Case problem = job.checker.of_size(job.lab.small_sizes.back(), job.seed);
  std::set<std::string> hosts;
  std::set<std::pair<std::string, unsigned>> devices;
  for (const Seat& seat : seats_in(Runner(job, program, target, problem).call(problem).reply)) {
    hosts.insert(seat.node);
    if (seat.devices > 0) devices.emplace(seat.node, seat.device);
  }
  setting.hosts = std::max(static_cast<unsigned>(hosts.size()), 1U);
  if (setting.on_gpu) setting.gpus = static_cast<unsigned>(devices.size());
  return setting;
}

// Many repeats of a short call, and few of a long one. An odd number has a true median.
std::size_t repeats_for(double seconds) {
  constexpr double budget_s = 0.2;
  return static_cast<std::size_t>(std::clamp(budget_s / std::max(seconds, 1e-9), 5.0, 101.0)) | 1U;
}

template <typename Value>
std::vector<double> sorted(const std::vector<Timing>& timings, Value value) {
  std::vector<double> values;
  values.reserve(timings.size());
  for (const Timing& timing : timings) {
    const double seconds = value(timing);
    values.push_back(seconds >= 0 && seconds < 1e9 ? seconds : 0);
  }
  std::sort(values.begin(), values.end());
  return values;
}

void summarise(const std::vector<Timing>& timings, Point& point) {
  const std::vector<double> totals =
      sorted(timings, [](const Timing& timing) { return std::max(timing.total_s, 1e-9); });
  point.repeats = totals.size();
  point.median_s = totals[totals.size() / 2];
  point.min_s = totals.front();
  point.max_s = totals.back();
  for (std::size_t i = 0; i < all_phases.size(); ++i) {
    point.phases_s.at(i) = sorted(
        timings, [&](const Timing& timing) { return timing.phases_s.at(i); })[totals.size() / 2];
  }
}

// A report must not draw conclusions from phases that the grader knows to be untrue.
Lines doubts_about_phases(const Job& job, const Program& program, const Target& target) {
  if (!job.step.has_item(item::timing)) return {};
  const Case problem = job.checker.of_size(job.lab.small_sizes.back(), job.seed);
  const Verdict timing = judge_timing_code(job, program, target, problem);
  if (timing.status != Status::failed) return {};
  return {"Its phases are left out, since they fail their check: " + timing.lines.front()};
}

Point blank_point(const Case& problem) {
  return {join({problem.options.begin() + 1, problem.options.end()}, " "), problem.work,
          problem.bytes};
}

Trial repeat_call(Runner& runner, const Case& problem, const SweepPlan& plan) {
  Trial trial = runner.call(problem);  // warms up, and tells how long a call is
  if (!trial.passed()) return trial;
  const double seconds = trial.reply.timings.front().total_s;
  return runner.judge(problem,
                      {.repeats = 1 + (plan.repeats > 0 ? plan.repeats : repeats_for(seconds))});
}

Verdict sweep_target(const Job& job, const Program& program, const Target& target,
                     const SweepPlan& plan, const Keep& keep) {
  constexpr double long_call_s = 0.5;  // beyond what the smallest size takes
  const Setting setting = setting_of(job, program, target);
  Verdict verdict;
  const auto leave_out = [&](const Case& problem, const std::string& reason) {
    Point point = blank_point(problem);
    point.note = reason;
    keep(setting, point);
    verdict.lines.push_back(fmt::format("{} is left out: {}.", problem.label, reason));
  };
  std::vector<Case> cases;
  for (const std::string& size : plan.sizes.empty() ? job.lab.bench_sizes : plan.sizes) {
    const Case problem = job.checker.of_size(size, job.seed + cases.size());
    const std::optional<std::string> lack = lack_of_room(problem, target.device);
    lack ? leave_out(problem, *lack) : cases.push_back(problem);
  }
  if (cases.empty()) return {Status::not_run, "no size fits here", verdict.lines};
  std::ranges::sort(cases, {}, &Case::bytes);
  const Backend backend = job.step.function().backend;
  const double copy_rate =
      job.lab.scaling ? 0 : job.machine.copy_rate(backend, target.device).value_or(0);

  Runner runner(job, program, target, cases.back());
  std::vector<Point> points;
  for (const Case& problem : cases) {
    if (plan.sizes.empty() && !points.empty() &&
        points.back().median_s > points.front().median_s + long_call_s) {
      leave_out(problem, "it would take long, and --sizes does not name it");
      continue;
    }
    const Trial trial = repeat_call(runner, problem, plan);
    if (!trial.passed()) return runner.verdict(problem, trial);
    Point& point = points.emplace_back(blank_point(problem));
    // The first repeat finds the freshly loaded input in no cache.
    summarise({trial.reply.timings.begin() + 1, trial.reply.timings.end()}, point);
    point.copy_rate = copy_rate;
    keep(setting, point);
  }
  const Case& largest = cases[points.size() - 1];
  if (is_hybrid(backend) && (target.ranks > 1 || target.latency_s > 0)) {
    points.back().timeline = record_timeline(runner, job.checker, largest);
    keep(setting, points.back());
  }
  verdict.lines.insert(verdict.lines.begin(),
                       fmt::format("{}: {}, on {}", runner.label(largest),
                                   format_seconds(points.back().median_s), target.device.name));
  verdict.headline = counted(points.size(), "size");
  return verdict;
}

}  // namespace

Verdict sweep(const Job& job, const SweepPlan& plan, const Keep& keep) {
  const std::vector<Target> targets = targets_of(job, plan);
  const auto prepared = prepare_program(job, targets.front().device);
  if (const auto* verdict = std::get_if<Verdict>(&prepared)) return *verdict;
  const auto& program = std::get<Program>(prepared);
  Verdict all{.lines = doubts_about_phases(job, program, targets.front())};
  const auto keep_what_is_true = [&, has_doubts = !all.lines.empty()](const Setting& setting,
                                                                      Point point) {
    if (has_doubts) point.phases_s = {};
    keep(setting, point);
  };
  for (const Target& target : targets) {
    Verdict one = sweep_target(job, program, target, plan, keep_what_is_true);
    if (one.status == Status::failed) return one;
    append(all.lines, one.lines);
    if (all.headline.empty() || one.status == Status::passed) {
      all = {one.status, one.headline, all.lines};
    }
  }
  return all;
}

}  // namespace hpclab
