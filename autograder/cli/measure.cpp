// bench and report.

#include <fmt/core.h>

#include <algorithm>

#include "cli/workspace.hpp"
#include "course/course.hpp"
#include "measure/crossover.hpp"
#include "present/report.hpp"
#include "present/terminal.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

fs::path timings_file(const Options& options) { return options.out / "timings.csv"; }

// Points are compared by their work alone, so all in one file must have the same other options.
void refuse_mixed_options(const Measurements& earlier, Words sizes) {
  for (const Series& series : earlier.series) {
    for (const Point& point : series.points) sizes.push_back(point.size);
  }
  const auto options_of = [](const std::string& size) {
    return size.substr(std::min(size.find(" --"), size.size()));
  };
  for (const std::string& size : sizes) {
    if (options_of(size) == options_of(sizes.front())) continue;
    throw UsageError(fmt::format("'{}' and '{}' cannot share a report. Give another --out",
                                 sizes.front(), size));
  }
}

}  // namespace

ExitStatus bench_command(const Options& options) {
  Workspace workspace(options);
  const Lab& lab = workspace.lab();
  const fs::path file = timings_file(options);
  Measurements measurements =
      fs::exists(file) ? read_timings(file, lab.name()) : Measurements{lab.name()};
  refuse_mixed_options(measurements,
                       options.sweep.sizes.empty() ? lab.bench_sizes : options.sweep.sizes);
  const auto keep = [&](const Setting& setting, const Point& point) {
    measurements.put(setting, point);
    write_timings(file, measurements);
  };

  LabResult result;
  for (const Step* step : workspace.steps()) {
    StepResult swept{step->name, step->bonus, !options.steps.empty()};
    if (!std::holds_alternative<FunctionStep>(step->task)) {
      if (swept.named) {
        throw UsageError(step->name + " is not a function, so it cannot be measured");
      }
      continue;
    }
    try {
      swept.verdict = sweep(workspace.job(*step), options.sweep, keep);
    } catch (const MachineError& error) {
      swept.verdict = {Status::not_run, error.what()};
    }
    if (swept.verdict.status == Status::not_started) swept.verdict.lines.clear();
    print_verdict(step->name, swept.verdict);
    result.steps.push_back(swept);
  }
  print(fs::exists(file) ? "The measurements are in " + file.string() : "Nothing was measured.");
  return exit_status(result);
}

ExitStatus report_command(const Options& options) {
  const Lab lab = find_lab(options.course, options.lab);
  const fs::path file = timings_file(options);
  const std::string remedy = fmt::format("Finish a step, and run `hpclab bench {} --out {}`",
                                         lab.number(), shell_word(options.out));
  if (!fs::exists(file)) throw UsageError(fmt::format("there is no {}. {}", file.string(), remedy));
  const Measurements measurements = read_timings(file, lab.name());
  if (std::all_of(measurements.series.begin(), measurements.series.end(),
                  [](const Series& series) { return series.measured().empty(); })) {
    throw UsageError(fmt::format("{} has no measurement. {}", file.string(), remedy));
  }
  const std::vector<Picture> pictures = draw_plots(lab, measurements, options.out);
  const fs::path page = options.out / "report.html";
  write_file(page, render_report(lab, measurements, pictures, work_folder(lab, options)));

  for (const std::string& line : describe_crossovers(lab, measurements)) print(line);
  ExitStatus status = ExitStatus::passed;
  for (const Picture& picture : pictures) {
    if (picture.problem.empty()) continue;
    print(printable(fmt::format("{}.gp is not drawn: {}", picture.plot.name, picture.problem)));
    status = find_program("gnuplot") ? ExitStatus::failed : ExitStatus::not_run;
  }
  print("The report is " + page.string());
  return status;
}

}  // namespace hpclab
