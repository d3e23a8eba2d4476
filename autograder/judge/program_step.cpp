// Whole programs, which the student's own script builds.

#include <fmt/core.h>

#include <set>

#include "compile/toolchain.hpp"
#include "hpclab/stopwatch.hpp"
#include "judge/diagnosis.hpp"
#include "judge/steps.hpp"
#include "judge/workbench.hpp"
#include "machine/host.hpp"
#include "runtime/protocol.hpp"

namespace hpclab {
namespace {

std::string describe_absence(const Job& job, const WholeProgram& program) {
  return fmt::format("{} made no {}. Does its {} command have -o {}?", job.step.files.front(),
                     program.name, is_hybrid(program.backend) ? "link" : program.compiler,
                     program.name);
}

bool is_emulated(const Job& job, const WholeProgram& program) {
  return is_emulator(program.backend, job.machine.device(program.backend, job.device));
}

Verdict bypasses_emulator() {
  return {Status::not_run,
          std::string(not_emulated) + "a build that uses the CUDA Toolkit's own files"};
}

// Why the emulator could not compile or run a command, if the reason is not the student's.
std::optional<Verdict> refusal_in(const Outcome& outcome) {
  for (const std::string& line : lines_of(outcome.err)) {
    if (contains(line, not_emulated)) return Verdict{Status::not_run, line};
    // A compiler that is named by its folder passes the stand-ins by.
    for (const char* sign : {"to `__emulator_", "cannot find -lcudart", "/nvcc: No such file"}) {
      if (contains(line, sign)) return bypasses_emulator();
    }
  }
  return std::nullopt;
}

Lines warnings_in(const Outcome& outcome) {
  Lines warnings;
  for (const std::string& line : lines_of(outcome.err)) {
    if (line.starts_with(warning_prefix)) warnings.push_back(line.substr(warning_prefix.size()));
  }
  return warnings;
}

// Ranks that make the same mistake all say the same.
std::string without_repeats(const std::string& text) {
  std::set<std::string> seen;
  std::string kept;
  for (const std::string& line : lines_of(text)) {
    if (seen.insert(line).second) kept += line + "\n";
  }
  return kept;
}

struct ProgramRun {
  Words typed;  // the command, as the student would write it
  Outcome outcome;
  double elapsed_s;
};

ProgramRun run_program(const Job& job, const WholeProgram& program, const Workbench& bench,
                       const std::string& size, unsigned ranks, const Words& variables) {
  Words typed = launcher(program.backend, ranks);
  Words words = typed;
  if (uses_mpi(program.backend)) append(words, bench.without_buffered_sends());
  for (Words* command : {&typed, &words}) append(*command, {"./" + program.name, size});
  Stopwatch watch;
  ProgramRun run{typed, bench.run(words, job.step.call_seconds, variables, ranks), watch.lap()};
  if (uses_mpi(program.backend)) {
    run.typed.front() = fs::path(words.front()).filename();
    run.outcome.err = without_repeats(run.outcome.err);
  }
  return run;
}

Lines describe_failed_run(const WholeProgram& program, const ProgramRun& run) {
  Lines lines = describe_failed_command(run.typed, run.outcome);
  if (!uses_mpi(program.backend)) return lines;
  if (run.outcome.ending == Ending::time) {
    lines.emplace_back(
        "Is it a deadlock? Does every receive meet a send, and does every rank reach each "
        "collective call?");
    lines.emplace_back(
        "The grader makes MPI_Send wait for its receive, as MPI does above a few KiB.");
  }
  if (contains(run.outcome.out + run.outcome.err, "invalid device ordinal")) {
    lines.emplace_back("Is the device the rank within the node, modulo the number of devices?");
  }
  return lines;
}

// Here and below, the lines of a verdict that has passed are advice.
Verdict judge_case(const Job& job, const ProgramStep& task, const WholeProgram& program,
                   const Workbench& bench, std::size_t index) {
  const std::string& size = task.sizes[index];
  const unsigned ranks = uses_mpi(program.backend) ? task.ranks[index] : 1;
  const bool emulated = is_emulated(job, program);
  const Words variables = emulated ? Words{"CUDA_VISIBLE_DEVICES=0", job.kernel_budget()} : Words{};
  const Case problem = job.checker.of_size(size, job.seed);
  const ProgramRun run = run_program(job, program, bench, size, ranks, variables);
  Lines findings;
  if (run.outcome.succeeded()) {
    findings = job.checker.judge_printed(problem, run.outcome.out, run.elapsed_s);
    if (findings.empty()) return {.lines = warnings_in(run.outcome)};
    append(findings, warnings_in(run.outcome));
    append(findings, quote_output(run.outcome.out));
  } else {
    if (emulated && refusal_in(run.outcome)) return *refusal_in(run.outcome);
    findings = describe_failed_run(program, run);
  }
  findings.push_back(emulated ? job.repeat_line("check", {})
                              : fmt::format("Repeat: bash {} && {}", job.step.files.front(),
                                            join(run.typed, " ")));
  std::string label = task.size_name.empty() ? problem.label : task.size_name + " = " + size;
  if (uses_mpi(program.backend)) label += ", " + counted(ranks, "rank");
  return failure(label, findings);
}

Verdict judge_program(const Job& job, const ProgramStep& task, const WholeProgram& program,
                      const Workbench& bench) {
  const std::optional<std::string> executable = bench.take(program.name);
  if (!executable) return failure("was not built", {describe_absence(job, program)});
  if (is_emulated(job, program) &&
      (contains(*executable, "libcuda.so") || contains(*executable, "libcudart.so"))) {
    return bypasses_emulator();
  }
  Verdict passed;
  for (std::size_t i = 0; i < task.sizes.size(); ++i) {
    Verdict verdict = judge_case(job, task, program, bench, i);
    if (verdict.status != Status::passed) return verdict;
    if (passed.lines.empty()) passed.lines = verdict.lines;
  }
  if (device_of(program.backend) != Backend::cuda) return passed;
  const ProgramRun blind =
      run_program(job, program, bench, task.sizes.back(), 1, {"CUDA_VISIBLE_DEVICES="});
  if (!blind.outcome.succeeded()) return passed;
  return failure("does not need the GPU",
                 {"It exited with 0 while the grader hid the GPU. Does it compute there, and check "
                  "every CUDA call?"});
}

Verdict explain_build(const Job& job, const WholeProgram& program, const Words& command,
                      const Outcome& outcome) {
  const Verdict failed = failure("does not build", describe_failed_command(command, outcome));
  return is_emulated(job, program) ? refusal_in(outcome).value_or(failed) : failed;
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

void provide_compilers(const Job& job, const ProgramStep& task, const Workbench& bench,
                       const std::map<std::string, std::string>& obstacles) {
  bool emulates = false;
  for (const WholeProgram& program : task.programs) {
    if (obstacles.contains(program.name)) {
      bench.stand_in_for(program.compiler);
    } else if (is_emulated(job, program)) {
      emulates = true;
    }
  }
  if (emulates) bench.emulate_nvcc();
}

}  // namespace

Judgement judge(const Job& job, const ProgramStep& task, const Files& files) {
  const auto obstacles = find_obstacles(job);
  const Workbench bench(job, files);
  provide_compilers(job, task, bench, obstacles);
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
                                : explain_build(job, program, build, built);
    judgement.items[program.name] = {verdict.status,
                                     verdict.status == Status::not_run ? verdict.headline : ""};
    if (verdict.status == Status::passed) {
      right.push_back(program.name + (is_emulated(job, program) ? " (emulated)" : ""));
      append(judgement.notes, verdict.lines);
    } else if (verdict.status == Status::not_run) {
      judgement.flags.push_back(needs_gpu_flag);
    } else if (judgement.verdict.status == Status::passed) {
      judgement.verdict = failure(program.name + ": " + verdict.headline, verdict.lines);
    }
  }
  if (judgement.verdict.status == Status::passed) {
    judgement.verdict.headline = join(right, " and ") + ", " + counted(task.sizes.size(), "case");
    if (!built.succeeded()) append(judgement.notes, describe_failed_command(build, built));
  }
  return judgement;
}

}  // namespace hpclab
