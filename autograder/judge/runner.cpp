#include "judge/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "compile/toolchain.hpp"
#include "judge/diagnosis.hpp"
#include "machine/kernel_cache.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

// The file keeps its identity, which the sandbox has mounted. Its writer appends: ext4 would send
// to the disk at once what is written after a truncation through the same descriptor.
void empty_file(const fs::path& file) { const std::ofstream emptied(file); }

}  // namespace

Runner::Runner(const Job& job, const Program& program, Target target, const Case& largest)
    : job_(job),
      program_(program),
      target_(std::move(target)),
      largest_(largest),
      data_(scratch_.folder("data")) {
  require_room(largest, target_.device);
  write_files(scratch_.folder("work"), program.files);
  write_files(data_, {{"input", ""}, {"output", ""}});
  fs::copy_file(program.executable, data_ / "program");
}

Backend Runner::backend() const { return job_.step.function().backend; }

Command Runner::start_command() const {
  constexpr double seconds_to_start = 10;
  constexpr std::uint64_t memory_of_a_rank = 1 << 26;
  Command command{target_.device.launcher, scratch_.folder("work"), job_.lab.limits_for(job_.step)};
  append(command.words, launcher(backend(), target_.ranks));
  append(command.words, {data_ / "program", data_, target_.device.address});
  command.limits.seconds += seconds_to_start;
  command.limits.memory_bytes += memory_for(largest_) + (target_.ranks - 1) * memory_of_a_rank;
  command.limits.disk_bytes += largest_.bytes;
  command.limits.processes += target_.ranks - 1;

  Access access;
  if (has_queues(backend())) {
    access = kernel_cache(fs::canonical(job_.folder) / job_.step.name);
  }
  access.readable.push_back(data_);
  access.writable.push_back(data_ / "output");
  if (is_emulator(backend(), target_.device)) access.variables.push_back(job_.kernel_budget());
  if (target_.threads > 0) {
    access.variables.push_back(fmt::format("OMP_NUM_THREADS={}", target_.threads));
  }
  return job_.machine.sandbox().confine(command, access);
}

Trial Runner::call(const Case& problem, const CallOptions& options) {
  constexpr double least_bytes_a_second = 1e8;
  show_progress(job_.step.name + ": " + label(problem));
  if (!session_) session_ = std::make_unique<DriverSession>(start_command(), target_.ranks);
  if (!prepared_ || prepared_->options != problem.options || prepared_->seed != problem.seed) {
    empty_file(data_ / "input");
    job_.checker.prepare(problem, data_);
    prepared_ = problem;
  }
  empty_file(data_ / "output");
  const double limit_s = job_.step.call_seconds + 2 * options.delay_s +
                         static_cast<double>(problem.bytes) / least_bytes_a_second;
  Trial trial{session_->call(options, static_cast<unsigned>(limit_s), problem.parameters)};
  if (is_emulator(backend(), target_.device)) throw_if_refused(trial.reply);
  if (has_fault(trial.reply)) {
    if (trial.reply.ending) session_.reset();
    if (!options.sabotage) rule_out_the_machine(trial.reply);
    locate(trial.reply);
    trial.findings = describe_faults(trial.reply, target_.ranks);
  } else if (trial.reply.timings.size() != options.repeats) {
    trial.findings = {"The program wrote into the driver's own channel to the grader."};
  }
  return trial;
}

Trial Runner::judge(const Case& problem, const CallOptions& options) {
  Trial trial = call(problem, options);
  if (!trial.passed()) return trial;
  trial.findings = job_.checker.judge(problem, data_);
  if (!trial.passed() && !trace_of(trial.reply).empty()) {
    locate(trial.reply);
    trial.findings = job_.checker.judge(problem, data_, trace_of(trial.reply));
    append(trial.findings, describe_warnings(trial.reply));
  }
  return trial;
}

void Runner::throw_if_refused(Reply& reply) const {
  const auto refusal = std::ranges::find(reply.events, EventKind::refused, &Event::kind);
  if (refusal == reply.events.end()) return;
  locate(reply);
  throw NotEmulated(fmt::format("{}: {}{}", refusal->place, not_emulated, refusal->text));
}

// A full disk or a lost GPU is never a student's zero.
void Runner::rule_out_the_machine(const Reply& reply) const {
  if (reply.ending) require_room({.label = "The output"}, {});
  const bool suspect = target_.device.is_gpu || reply.events.empty();
  if (suspect && !job_.machine.still_has(backend(), target_.device)) {
    throw MachineError(target_.device.name + " stopped working during the run");
  }
}

void Runner::locate(Reply& reply) const { locate_events(reply, program_, job_.machine.sandbox()); }

std::string Runner::label(const Case& problem) const {
  if (backend() != Backend::mpi) return problem.label;
  return problem.label + ", " + counted(target_.ranks, "rank");
}

Verdict Runner::verdict(const Case& problem, const Trial& trial) const {
  Words options = problem.options;
  if (backend() == Backend::mpi) append(options, {"--ranks", std::to_string(target_.ranks)});
  append(options, {"--seed", std::to_string(problem.seed), "--check"});
  Lines lines = trial.findings;
  // After a failed call, what is printed is the student's own report of the same thing.
  if (!trial.reply.has(EventKind::error)) append(lines, quote_output(trial.reply.printed));
  lines.push_back(job_.repeat_line("run", options));
  return failure(label(problem), lines);
}

}  // namespace hpclab
