// A script that builds programs, runs them over sizes and writes a table. It meets stand-ins for
// the compilers, mpiexec and the programs, so it needs no GPU, and no right answer to an earlier
// step.

#include <fmt/core.h>

#include <algorithm>

#include "judge/diagnosis.hpp"
#include "judge/steps.hpp"
#include "judge/sweep_table.hpp"
#include "judge/workbench.hpp"
#include "support/csv.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

// A run of a stand-in program that succeeds.
struct Answer {
  std::string program;
  unsigned ranks;
  std::string argument;
  std::string seconds;
};

struct Scenario {
  std::string name;
  SweepTable expected;
  std::vector<Answer> answers;
  std::string old_table;
  bool has_gpu = true;
};

// Those of each column's programs from `first_choice` on, or of its last.
std::vector<Answer> invent_answers(const SweepStep& task, std::uint64_t seed,
                                   std::size_t first_choice) {
  std::vector<Answer> answers;
  for (std::size_t i = 0; i < task.columns.size(); ++i) {
    const auto& [name, programs, ranks] = task.columns[i];
    for (auto choice = std::min(first_choice, programs.size() - 1); choice < programs.size();
         ++choice) {
      const SweepTable table = invent_table(task, seed, choice);
      for (std::size_t row = 0; row < table.rows.size(); ++row) {
        answers.push_back({programs[choice], ranks, table.arguments[row], table.rows[row][i + 1]});
      }
      // A script that has a choice may try a program out, with any argument.
      if (programs.size() > 1) answers.push_back({programs[choice], ranks, "any", "0.000001000"});
    }
  }
  return answers;
}

std::vector<Scenario> invent_scenarios(const SweepStep& task, std::uint64_t seed) {
  const Scenario first{"a first sweep", invent_table(task, seed), invent_answers(task, seed, 0)};
  std::vector<Scenario> scenarios(3, first);
  scenarios[1].name = "with an old " + task.table + " in the folder";
  scenarios[1].old_table = invent_table(task, seed + 1).csv();

  const SweepColumn& last = task.columns.back();
  scenarios[2].name = "when " + last.name + " fails";
  for (Words& row : scenarios[2].expected.rows) row.back().clear();
  std::erase_if(scenarios[2].answers, [&](const Answer& answer) {
    return answer.ranks == last.ranks && std::ranges::count(last.programs, answer.program) > 0;
  });

  if (last.programs.size() > 1) {
    scenarios.push_back({.name = "when " + last.programs.front() + " is built but fails",
                         .expected = invent_table(task, seed, 1),
                         .answers = invent_answers(task, seed, 1),
                         .has_gpu = false});
  }
  return scenarios;
}

bool same_cell(const std::string& actual, const std::string& expected) {
  const std::optional<double> number = parse_number(actual);
  const std::optional<double> wanted = parse_number(expected);
  return number && wanted ? is_about(*number, *wanted) : lower(actual) == lower(expected);
}

// Where the first wrong cell of a row came from, or should have.
Lines explain_row(const SweepStep& task, const Scenario& scenario, std::size_t row,
                  const Words& cells) {
  const Words& wanted = scenario.expected.rows[row];
  const std::string& argument = scenario.expected.arguments[row];
  if (cells.size() != wanted.size()) return {};
  if (!same_cell(cells[0], wanted[0])) {
    if (wanted[0] == argument) return {};
    return {fmt::format("For the argument {0}, {1} is {0}^{2:g} / {3:g}, with its decimals.",
                        argument, task.size_column, task.size_power, task.size_unit)};
  }
  const auto wrong = std::ranges::mismatch(cells, wanted, same_cell).in1;
  const SweepColumn& column = task.columns[static_cast<std::size_t>(wrong - cells.begin()) - 1];
  for (const Answer& answer : scenario.answers) {
    if (answer.argument != argument || !same_cell(*wrong, answer.seconds)) continue;
    return {
        fmt::format("Under {} is the time of {}{}.", column.name, answer.program,
                    answer.ranks == column.ranks ? "" : " on " + counted(answer.ranks, "rank"))};
  }
  return {};
}

Lines compare_tables(const SweepStep& task, const std::string& text, const Scenario& scenario) {
  const SweepTable& expected = scenario.expected;
  std::vector<CsvRow> rows;
  try {
    rows = parse_csv(text, ',', task.table);
  } catch (const UsageError& error) {
    return {error.what()};
  }
  for (std::size_t i = 0; i <= expected.rows.size(); ++i) {
    const Words& wanted = i == 0 ? expected.header : expected.rows[i - 1];
    if (i == rows.size()) {
      return {fmt::format("{} ends before the row `{}`.", task.table, join(wanted, ","))};
    }
    if (std::ranges::equal(rows[i].cells, wanted, same_cell)) continue;
    Lines findings{fmt::format("{}:{} is `{}`, expected `{}`.", task.table, rows[i].line,
                               join(rows[i].cells, ",").substr(0, 200), join(wanted, ","))};
    if (i > 0) append(findings, explain_row(task, scenario, i - 1, rows[i].cells));
    return findings;
  }
  if (rows.size() == expected.rows.size() + 1) return {};
  return {fmt::format("{} has {} after its header, expected {}.", task.table,
                      counted(rows.size() - 1, "row"), expected.rows.size())};
}

void set_up_stand_ins(const Job& job, const SweepStep& task, const Scenario& scenario,
                      const Workbench& bench) {
  const Step& builds = job.lab.step(task.builds);
  std::string build_script = "#!/bin/sh\n";
  for (const WholeProgram& program : std::get<ProgramStep>(builds.task).programs) {
    bench.stand_in_for(program.compiler);
    if (device_of(program.backend) == Backend::cuda) bench.pretend_gpu(scenario.has_gpu);
    if (uses_mpi(program.backend)) bench.pretend_mpi();
    build_script +=
        fmt::format("{} {} -o {}\n", program.compiler, builds.files.back(), program.name);
  }
  for (const std::string& name : builds.files) bench.put(name, build_script);
  for (const Answer& answer : scenario.answers) {
    bench.stand_in_answer(answer.program, answer.ranks, answer.argument,
                          replace_all(task.stand_in_prints, "SECONDS", answer.seconds));
  }
}

Lines try_sweep(const Job& job, const SweepStep& task, const Files& files,
                const Scenario& scenario) {
  const Workbench bench(job, files);
  set_up_stand_ins(job, task, scenario, bench);
  if (!scenario.old_table.empty()) bench.put(task.table, scenario.old_table);
  Words words{"bash", job.step.files.front()};
  append(words, scenario.expected.arguments);
  const Outcome outcome = bench.run(words, job.step.call_seconds);
  if (!outcome.succeeded()) return describe_failed_command(words, outcome);
  const std::optional<std::string> written = bench.take(task.table);
  Lines findings = written ? compare_tables(task, *written, scenario)
                           : Lines{"The script wrote no " + task.table + "."};
  if (findings.empty()) return findings;
  findings.push_back(
      fmt::format("The grader ran `{}` with stand-ins for the programs.", join(words, " ")));
  append(findings, quote_output(outcome.err));
  return findings;
}

}  // namespace

Judgement judge(const Job& job, const SweepStep& task, const Files& files) {
  const std::vector<Scenario> scenarios = invent_scenarios(task, job.seed);
  for (const Scenario& scenario : scenarios) {
    const Lines wrong = try_sweep(job, task, files, scenario);
    if (!wrong.empty()) return {failure(scenario.name, wrong)};
  }
  return {{.headline = counted(scenarios.size(), "sweep") + " with stand-in programs"}};
}

}  // namespace hpclab
