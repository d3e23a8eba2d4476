#include <fmt/core.h>

#include "cli/workspace.hpp"
#include "judge/kernel_inspector.hpp"
#include "judge/steps.hpp"
#include "present/pictures.hpp"
#include "present/terminal.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

void print_timing(const Timing& timing) {
  Words phases;
  for (const Phase phase : all_phases) {
    const double seconds = timing.phases_s.at(index_of(phase));
    if (seconds != 0) {
      phases.push_back(fmt::format("{} {}", name_of(phase), format_seconds(seconds)));
    }
  }
  print(fmt::format("One call, with no warm-up: {}{}", format_seconds(timing.total_s),
                    phases.empty() ? "" : " (" + join(phases, ", ") + ")"));
}

Target chosen_target(const Job& job, const Options& options) {
  const auto* task = std::get_if<FunctionStep>(&job.step.task);
  if (task == nullptr) {
    throw UsageError(fmt::format("{} is not a function to call. Run {} yourself", job.step.name,
                                 job.step.files.front()));
  }
  if (options.ranks > 1 && !uses_mpi(task->backend)) {
    throw UsageError(job.step.name + " does not use MPI, so it takes no --ranks");
  }
  Target target = default_target(job);
  if (options.ranks > 0) target.ranks = options.ranks;
  target.threads = options.threads;
  target.latency_s = options.sweep.latency_s;
  return target;
}

// A case that `check` could have run gets the same diagnosis as there.
Build chosen_build(const Job& job, const Options& options, const Case& problem) {
  const bool is_small =
      problem.bytes <= job.checker.of_size(job.lab.small_sizes.back(), job.seed).bytes;
  return options.check && is_small ? Build::inspected : Build::plain;
}

std::variant<Subject, Verdict> prepare(const Job& job, const Target& target, Build build) {
  const auto files = written_files(job);
  if (const auto* verdict = std::get_if<Verdict>(&files)) return *verdict;
  try {
    return prepare_subject(job, std::get<Files>(files), target, build);
  } catch (const NotEmulated&) {
    if (!target.device.is_gpu) throw;
    return prepare_subject(job, std::get<Files>(files), target, Build::plain);
  }
}

}  // namespace

ExitStatus run_command(const Options& options) {
  Workspace workspace(options);
  const Job job = workspace.job(*workspace.steps().front());
  Words case_options = options.case_options;
  if (!options.output.empty()) case_options.push_back("--output=" + options.output);
  const Case problem = job.checker.describe(case_options, job.seed);
  const Build build = chosen_build(job, options, problem);
  Target target = chosen_target(job, options);
  target.pretends_cluster = build == Build::inspected;
  const auto prepared = prepare(job, target, build);
  if (const auto* verdict = std::get_if<Verdict>(&prepared)) {
    print_verdict(job.step.name, *verdict);
    return ExitStatus::failed;
  }
  const auto& subject = std::get<Subject>(prepared);
  Runner runner(job, subject.program, subject.target, problem);
  const CallOptions call{.traced = options.check};
  Trial trial = options.check ? runner.judge(problem, call) : runner.call(problem);
  const bool has_faulty_kernel =
      options.check && KernelInspector(job, subject.program).finds_fault(problem, trial);
  for (const std::string& line : lines_of(std::exchange(trial.reply.printed, {}))) {
    print(printable(line));
  }
  if (!trial.passed()) {
    Failure first{problem, trial};
    if (!has_faulty_kernel) first = runner.shorten(first, call);
    print_verdict(job.step.name, runner.verdict(first.problem, first.trial));
    return ExitStatus::failed;
  }
  print(printable(fmt::format("{}, {}, on {}", job.step.name, runner.label(problem),
                              subject.target.device.name)));
  print(job.checker.present(problem, runner.data()));
  if (const fs::path pictures = runner.data() / "pictures.pgm"; fs::exists(pictures)) {
    save_pictures(pictures, options.output);
  }
  print_timing(trial.reply.timings.front());
  if (is_emulator(job.step.function().backend, target.device)) {
    print("Those are the emulator's times, which say nothing about a GPU.");
  } else if (subject.program.build == Build::inspected) {
    print("That is the inspected build, which is slow. Leave --check out to time the plain one.");
  }
  if (options.check) print_verdict(job.step.name, {.headline = runner.label(problem)});
  return ExitStatus::passed;
}

}  // namespace hpclab
