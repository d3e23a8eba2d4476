// A script that builds programs, runs them over sizes and writes a table. It meets stand-ins for
// the compilers and the programs, so it needs no GPU, and no right answer to an earlier step.

#include <fmt/core.h>

#include "judge/diagnosis.hpp"
#include "judge/steps.hpp"
#include "judge/sweep_table.hpp"
#include "judge/workbench.hpp"
#include "support/csv.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

bool same_cells(const Words& actual, const Words& expected) {
  if (actual.size() != expected.size()) return false;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const std::optional<double> number = parse_number(actual[i]);
    const std::optional<double> wanted = parse_number(expected[i]);
    if (number && wanted ? !is_about(*number, *wanted) : lower(actual[i]) != lower(expected[i])) {
      return false;
    }
  }
  return true;
}

Lines compare_tables(const std::string& name, const std::string& text, const SweepTable& expected) {
  std::vector<CsvRow> rows;
  try {
    rows = parse_csv(text, ',', name);
  } catch (const UsageError& error) {
    return {error.what()};
  }
  for (std::size_t i = 0; i <= expected.rows.size(); ++i) {
    const Words& wanted = i == 0 ? expected.header : expected.rows[i - 1];
    if (i == rows.size()) {
      return {fmt::format("{} ends before the row `{}`.", name, join(wanted, ","))};
    }
    if (!same_cells(rows[i].cells, wanted)) {
      return {fmt::format("{}:{} is `{}`, expected `{}`.", name, rows[i].line,
                          join(rows[i].cells, ",").substr(0, 200), join(wanted, ","))};
    }
  }
  if (rows.size() == expected.rows.size() + 1) return {};
  return {fmt::format("{} has {} after its header, expected {}.", name,
                      counted(rows.size() - 1, "row"), expected.rows.size())};
}

void set_up_stand_ins(const Job& job, const SweepStep& task, const SweepTable& table,
                      const Workbench& bench) {
  const Step& builds = job.lab.step(task.builds);
  std::string build_script = "#!/bin/sh\n";
  std::size_t column = 0;
  for (const WholeProgram& program : std::get<ProgramStep>(builds.task).programs) {
    bench.stand_in_for(program.compiler);
    if (program.backend == Backend::cuda) bench.pretend_gpu();
    build_script +=
        fmt::format("{} {} -o {}\n", program.compiler, builds.files.back(), program.name);
    ++column;
    for (const Words& row : table.rows) {
      if (row[column].empty()) continue;
      bench.stand_in_answer(program.name, row[0],
                            replace_all(task.stand_in_prints, "SECONDS", row[column]));
    }
  }
  for (const std::string& name : builds.files) bench.put(name, build_script);
}

Lines try_sweep(const Job& job, const SweepStep& task, const Files& files, const SweepTable& table,
                const std::string& old_table = {}) {
  const Workbench bench(job, files);
  set_up_stand_ins(job, task, table, bench);
  if (!old_table.empty()) bench.put(task.table, old_table);
  Words words{"bash", job.step.files.front()};
  for (const Words& row : table.rows) words.push_back(row[0]);
  const Outcome outcome = bench.run(words, job.step.call_seconds);
  if (!outcome.succeeded()) return describe_failed_command(words, outcome);
  const std::optional<std::string> written = bench.take(task.table);
  Lines findings = written ? compare_tables(task.table, *written, table)
                           : Lines{"The script wrote no " + task.table + "."};
  if (findings.empty()) return findings;
  findings.push_back(
      fmt::format("The grader ran `{}` with stand-ins for the programs.", join(words, " ")));
  append(findings, quote_output(outcome.err));
  return findings;
}

}  // namespace

Judgement judge(const Job& job, const SweepStep& task, const Files& files) {
  SweepTable table = invent_table(job.lab, task, job.seed);
  if (const Lines wrong = try_sweep(job, task, files, table); !wrong.empty()) {
    return {failure("a first sweep", wrong)};
  }
  const std::string old_table = invent_table(job.lab, task, job.seed + 1).csv();
  if (const Lines wrong = try_sweep(job, task, files, table, old_table); !wrong.empty()) {
    return {failure("with an old " + task.table + " in the folder", wrong)};
  }
  for (Words& row : table.rows) row.back().clear();
  if (const Lines wrong = try_sweep(job, task, files, table); !wrong.empty()) {
    return {failure("when " + table.header.back() + " fails", wrong)};
  }
  return {{.headline = "3 sweeps with stand-in programs"}};
}

}  // namespace hpclab
