#include "judge/steps.hpp"

#include <algorithm>

#include "course/submission.hpp"
#include "judge/speed.hpp"
#include "machine/host.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

Verdict unwritten(const Step& step, const Submission& submission) {
  if (submission.state == Submission::State::unreadable) {
    return failure("cannot be read", {submission.reason});
  }
  return {Status::not_started, "not started", {submission.reason, "Hint: " + step.hint}};
}

}  // namespace

Target default_target(const Job& job) {
  const Backend backend = job.step.function().backend;
  return {job.machine.device(backend, job.device),
          uses_mpi(backend) ? std::clamp(usable_cores(), 2U, 4U) : 1U};
}

std::map<std::string, std::string> find_obstacles(const Job& job) {
  std::map<std::string, std::string> obstacles;
  if (std::holds_alternative<FunctionStep>(job.step.task)) {
    if (const auto obstacle = speed_obstacle(job, default_target(job))) {
      obstacles[item::speed] = *obstacle;
    }
  } else if (const auto* task = std::get_if<ProgramStep>(&job.step.task)) {
    for (const WholeProgram& program : task->programs) {
      const Survey& survey = job.machine.survey(program.backend);
      if (survey.devices.empty()) obstacles[program.name] = survey.problem;
    }
  } else if (std::holds_alternative<PlotStep>(job.step.task) && !find_program("gnuplot")) {
    throw MachineError("there is no gnuplot. Install the package gnuplot-nox");
  } else if (std::holds_alternative<AnswersStep>(job.step.task)) {
    obstacles[item::marks] = "the instructor marks the answers";
  }
  return obstacles;
}

Judgement judge_step(const Job& job) {
  const auto files = written_files(job);
  if (const auto* verdict = std::get_if<Verdict>(&files)) return {*verdict};
  return std::visit([&](const auto& task) { return judge(job, task, std::get<Files>(files)); },
                    job.step.task);
}

std::variant<Program, Verdict> compile_function(const Job& job, const Files& files,
                                                const Device& device, Build build) {
  if (build == Build::plain && is_emulator(job.step.function().backend, device)) {
    build = Build::emulated;
  }
  const auto built =
      build_program(job.lab, job.step, files, job.machine.sandbox(), device.architecture, build);
  if (const auto* failed = std::get_if<BuildFailure>(&built)) {
    return failure(failed->headline, failed->lines);
  }
  return std::get<Program>(built);
}

std::variant<Files, Verdict> written_files(const Job& job) {
  const Submission submission = read_submission(job.lab, job.step, job.folder);
  if (submission.state != Submission::State::written) return unwritten(job.step, submission);
  Files files = submission.files;
  const auto* task = std::get_if<FunctionStep>(&job.step.task);
  for (const std::string& name : task == nullptr ? Words{} : task->uses) {
    Submission used = read_submission(job.lab, job.lab.step(name), job.folder);
    if (used.state != Submission::State::written) {
      return failure("builds on " + name, {"Finish that step first. " + used.reason});
    }
    files.merge(used.files);
  }
  return files;
}

std::variant<Program, Verdict> prepare_program(const Job& job, const Device& device) {
  const auto files = written_files(job);
  if (const auto* verdict = std::get_if<Verdict>(&files)) return *verdict;
  return compile_function(job, std::get<Files>(files), device, Build::plain);
}

std::variant<Subject, Verdict> prepare_subject(const Job& job, const Files& files,
                                               const Target& target, Build wanted) {
  if (wanted == Build::inspected) {
    const Inspection inspection =
        job.machine.inspection(job.step.function().backend, target.device);
    if (inspection.problem.empty()) {
      const auto built = compile_function(job, files, inspection.device, Build::inspected);
      if (const auto* program = std::get_if<Program>(&built)) {
        return Subject{*program, target.on(inspection.device)};
      }
    }
  }
  // The plain build has the last word: an intrinsic's constant, for one, may need the optimiser.
  const auto built = compile_function(job, files, target.device, Build::plain);
  if (const auto* verdict = std::get_if<Verdict>(&built)) return *verdict;
  return Subject{std::get<Program>(built), target};
}

}  // namespace hpclab
