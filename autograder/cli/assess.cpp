// check and grade.

#include <fmt/core.h>

#include <algorithm>

#include "cli/workspace.hpp"
#include "measure/crossover.hpp"
#include "present/json.hpp"
#include "present/terminal.hpp"
#include "score/schedule.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

// The marker reads the answers beside what the student's own measurements say.
Lines crossovers_in(const Lab& lab, const fs::path& folder) {
  for (const char* name : {"report/timings.csv", "timings.csv"}) {
    if (!fs::exists(folder / name) || !is_within(folder / name, folder)) continue;
    Lines lines{"", fmt::format("The crossovers in {}:", name)};
    try {
      append(lines, describe_crossovers(lab, read_timings(folder / name, lab.name())));
    } catch (const UsageError& error) {
      lines.emplace_back(error.what());
    }
    return lines;
  }
  return {"", "There is no report/timings.csv to compare the answers with."};
}

// A step fails with each one that it builds on, and its own feedback would then mislead.
void point_to_failed_base(const Lab& lab, const std::vector<StepResult>& earlier,
                          StepResult& step) {
  const auto* task = std::get_if<FunctionStep>(&lab.step(step.name).task);
  if (task == nullptr || step.verdict.status != Status::failed) return;
  for (const StepResult& base : earlier) {
    if (base.verdict.status == Status::failed && std::ranges::count(task->uses, base.name) > 0) {
      step.verdict.lines = {"It builds on " + base.name + ", which fails too. Mend that first."};
      return;
    }
  }
}

}  // namespace

ExitStatus assess_command(const Options& options, Purpose purpose) {
  Workspace workspace(options);
  const Lab& lab = workspace.lab();
  print(printable(fmt::format("{}, in {}", lab.title, fs::canonical(workspace.folder()).string())));
  LabResult result{lab.name(), purpose, workspace.seed()};
  std::vector<Job> jobs;
  for (const Step* step : workspace.steps()) jobs.push_back(workspace.job(*step, purpose));
  assess_all(jobs, [&](StepResult step) {
    point_to_failed_base(lab, result.steps, step);
    StepResult& assessed = result.steps.emplace_back(std::move(step));
    assessed.named = !options.steps.empty();
    if (!assessed.for_marking.empty()) {
      append(assessed.for_marking, crossovers_in(lab, workspace.folder()));
    }
    print_step(assessed, purpose);
  });
  print_summary(result);
  if (!options.json.empty()) write_file(options.json, to_json(result));
  return exit_status(result);
}

}  // namespace hpclab
