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
  write_files(data_, {{"input", ""}, {"output", ""}, {std::string(bulk_event_file), ""}});
  fs::copy_file(program.executable, data_ / "program");
}

Backend Runner::backend() const { return job_.step.function().backend; }

Command Runner::start_command() const {
  constexpr double seconds_to_start = 10;
  Command command{target_.device.launcher, scratch_.folder("work"),
                  with_ranks(job_.lab.limits_for(job_.step), target_.ranks)};
  append(command.words, launcher(backend(), target_.ranks));
  append(command.words, {data_ / "program", data_, target_.device.address});
  command.limits.seconds += seconds_to_start;
  command.limits.memory_bytes += memory_for(largest_);
  command.limits.disk_bytes += largest_.bytes;

  Access access;
  if (has_queues(backend())) {
    access = kernel_cache(fs::canonical(job_.folder) / job_.step.name);
  }
  access.readable.push_back(data_);
  access.writable.insert(access.writable.end(), {data_ / "output", data_ / bulk_event_file});
  if (is_emulator(backend(), target_.device)) access.variables.push_back(job_.kernel_budget());
  if (is_hybrid(backend()) && (target_.pretends_cluster || job_.device.empty())) {
    access.variables.push_back(fmt::format(
        "{}={}", devices_variable, target_.pretends_cluster ? pretended_devices : all_devices));
  }
  if (target_.threads > 0) {
    access.variables.push_back(fmt::format("OMP_NUM_THREADS={}", target_.threads));
  }
  return job_.machine.sandbox().confine(command, access);
}

double Runner::seconds_for(const Case& problem, const CallOptions& options) const {
  constexpr double least_bytes_a_second = 1e8;
  constexpr double least_work_a_second = 1e7;
  constexpr double most_seconds = 1e6;
  const double iteration_s =
      static_cast<double>(problem.work) / least_work_a_second + 1e-3 + 8 * target_.latency_s;
  return std::min(job_.step.call_seconds + 2 * options.delay_s +
                      static_cast<double>(problem.bytes) / least_bytes_a_second +
                      static_cast<double>(problem.iterations) * iteration_s,
                  most_seconds);
}

Trial Runner::call(const Case& problem, const CallOptions& options) {
  show_progress(job_.step.name + ": " + label(problem));
  if (!session_) {
    session_ =
        std::make_unique<DriverSession>(start_command(), target_.ranks, data_ / bulk_event_file);
  }
  if (!prepared_ || prepared_->options != problem.options || prepared_->seed != problem.seed) {
    empty_file(data_ / "input");
    job_.checker.prepare(problem, data_);
    prepared_ = problem;
  }
  empty_file(data_ / "output");
  Trial trial{
      session_->call(options, static_cast<unsigned>(seconds_for(problem, options)),
                     fmt::format("spread={} latency_us={:.3f} {}", job_.step.function().spread,
                                 target_.latency_s * 1e6, problem.parameters))};
  if (is_emulator(backend(), target_.device)) throw_if_refused(trial.reply);
  if (has_fault(trial.reply)) {
    if (trial.reply.ending) session_.reset();
    if (!options.spoils_work()) rule_out_the_machine(trial.reply);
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
  if (!trial.passed() && !options.spoils_work() && !trace_of(trial.reply).empty()) {
    locate(trial.reply);
    trial.findings = job_.checker.judge(problem, data_, trace_of(trial.reply));
    append(trial.findings, describe_warnings(trial.reply));
  }
  return trial;
}

// The first few are tried one by one, since a wrong value may heal.
Failure Runner::shorten(Failure failure, const CallOptions& options) {
  constexpr std::uint64_t tried_in_turn = 8;
  if (has_fault(failure.trial.reply) || failure.problem.iterations < 2) return failure;
  std::uint64_t right = 0;
  while (right + 1 < failure.problem.iterations) {
    const std::uint64_t middle = (right + failure.problem.iterations) / 2;
    const Case shorter = job_.checker.with_iterations(
        failure.problem, right < tried_in_turn ? right + 1 : std::min(2 * right, middle));
    Trial trial = judge(shorter, options);
    if (has_fault(trial.reply)) return {shorter, trial};
    if (trial.passed()) {
      right = shorter.iterations;
    } else {
      failure = {shorter, trial};
    }
  }
  if (right > 0) {
    failure.trial.findings.push_back(
        fmt::format("It is still right with {} {}.", failure.problem.iterations_option, right));
  }
  return failure;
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
  if (!uses_mpi(backend())) return problem.label;
  return problem.label + ", " + counted(target_.ranks, "rank") +
         (target_.latency_s > 0 ? ", messages delayed " + format_seconds(target_.latency_s) : "");
}

Verdict Runner::verdict(const Case& problem, const Trial& trial) const {
  Words options = problem.options;
  if (uses_mpi(backend())) append(options, {"--ranks", std::to_string(target_.ranks)});
  append(options, {"--seed", std::to_string(problem.seed), "--check"});
  Lines lines = trial.findings;
  // After a failed call, what is printed is the student's own report of the same thing.
  if (!trial.reply.has(EventKind::error)) append(lines, quote_output(trial.reply.printed));
  lines.push_back(job_.repeat_line("run", options));
  return failure(label(problem), lines);
}

}  // namespace hpclab
