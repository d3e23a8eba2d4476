// Whole programs, which the student's own script builds.

#include <fmt/core.h>

#include "hpclab/stopwatch.hpp"
#include "judge/diagnosis.hpp"
#include "judge/steps.hpp"
#include "judge/workbench.hpp"
#include "machine/host.hpp"

namespace hpclab {
namespace {

std::string describe_absence(const Job& job, const WholeProgram& program) {
  return fmt::format("{} made no {}. Does its {} command have -o {}?", job.step.files.front(),
                     program.name, program.compiler, program.name);
}

Verdict judge_program(const Job& job, const ProgramStep& task, const WholeProgram& program,
                      const Workbench& bench) {
  if (!bench.take(program.name)) return failure("was not built", {describe_absence(job, program)});
  Words words;
  Case problem;
  for (const std::string& size : task.sizes) {
    words = {"./" + program.name, size};
    problem = job.checker.of_size(size, job.seed);
    Stopwatch watch;
    const Outcome outcome = bench.run(words, job.step.call_seconds);
    const double elapsed_s = watch.lap();
    if (!outcome.succeeded()) {
      return failure(problem.label, describe_failed_command(words, outcome));
    }
    Lines findings = job.checker.judge_printed(problem, outcome.out, elapsed_s);
    if (findings.empty()) continue;
    append(findings, quote_output(outcome.out));
    findings.push_back(
        fmt::format("Repeat: bash {} && {}", job.step.files.front(), join(words, " ")));
    return failure(problem.label, findings);
  }
  if (program.backend != Backend::cuda) return {};
  const Outcome blind = bench.run(words, job.step.call_seconds, {"CUDA_VISIBLE_DEVICES="});
  if (!blind.succeeded()) return {};
  return failure("does not need the GPU",
                 {"It exited with 0 while the grader hid the GPU. Does it compute there, and check "
                  "every CUDA call?"});
}

// A script may compile for the very CPU and GPU that it finds.
Words devices_of(const Job& job, const ProgramStep& task) {
  Words names;
  for (const WholeProgram& program : task.programs) {
    for (const Device& device : job.machine.survey(program.backend).devices) {
      names.push_back(device.name);
    }
  }
  names.push_back(cpu_features());
  return names;
}

}  // namespace

Judgement judge(const Job& job, const ProgramStep& task, const Files& files) {
  const auto obstacles = find_obstacles(job);
  const Workbench bench(job, files);
  for (const WholeProgram& program : task.programs) {
    if (obstacles.contains(program.name)) bench.stand_in_for(program.compiler);
  }
  const Words build{"bash", job.step.files.front()};
  const Outcome built = job.purpose == Purpose::grade
                            ? bench.run(build, job.lab.limits.seconds)
                            : bench.build(build, job.lab.limits.seconds, devices_of(job, task));

  Judgement judgement;
  Words right;
  for (const WholeProgram& program : task.programs) {
    if (obstacles.contains(program.name)) {
      if (built.succeeded() && !bench.take(program.name)) {
        judgement.notes.push_back(describe_absence(job, program));
      }
      continue;
    }
    // What was built before the script failed still counts.
    const Verdict verdict = built.succeeded() || bench.take(program.name)
                                ? judge_program(job, task, program, bench)
                                : failure("does not build", describe_failed_command(build, built));
    judgement.items[program.name] = {verdict.status};
    if (verdict.status == Status::passed) {
      right.push_back(program.name);
    } else if (judgement.verdict.status == Status::passed) {
      judgement.verdict = failure(program.name + ": " + verdict.headline, verdict.lines);
    }
  }
  if (judgement.verdict.status == Status::passed) {
    judgement.verdict.headline = join(right, " and ") + ", " + counted(task.sizes.size(), "case");
    if (!built.succeeded()) judgement.notes = describe_failed_command(build, built);
  }
  return judgement;
}

}  // namespace hpclab
