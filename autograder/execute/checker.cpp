#include "execute/checker.hpp"

#include <algorithm>

#include "support/errors.hpp"

namespace hpclab {

Case Checker::describe(const Words& options, std::uint64_t seed) const {
  const Lines lines = ask("describe", {.options = options, .seed = seed}, ".");
  return {options,
          seed,
          lines.at(0),
          std::stoull(lines.at(1)),
          std::stoull(lines.at(2)),
          std::stoull(lines.at(3)),
          lines.at(4),
          std::stoull(lines.at(5)),
          lines.at(6)};
}

Case Checker::of_size(const std::string& size, std::uint64_t seed) const {
  const std::size_t more = size.find(" --");
  Words options{"--size", size.substr(0, more)};
  if (more != std::string::npos) append(options, split(size.substr(more + 1), ' '));
  return describe(options, seed);
}

Case Checker::with_iterations(const Case& problem, std::uint64_t iterations) const {
  Words options = problem.options;
  const auto given = std::ranges::find(options, problem.iterations_option);
  if (given != options.end()) options.erase(given, given + 2);
  append(options, {problem.iterations_option, std::to_string(iterations)});
  return describe(options, problem.seed);
}

void Checker::prepare(const Case& problem, const fs::path& data) const {
  ask("prepare", problem, data);
}

Lines Checker::judge(const Case& problem, const fs::path& data, const std::string& trace) const {
  return ask("judge", problem, data, trace);
}

Lines Checker::judge_traffic(const Case& problem, const std::string& trace) const {
  return ask("judge-traffic", problem, ".", trace);
}

Lines Checker::judge_printed(const Case& problem, const std::string& printed,
                             double elapsed_s) const {
  const Scratch data;
  write_file(data.path() / "output", printed);
  Case timed = problem;
  timed.options.push_back("--elapsed=" + std::to_string(elapsed_s));
  return ask("judge-printed", timed, data.path());
}

std::string Checker::present(const Case& problem, const fs::path& data) const {
  return join(ask("present", problem, data), "\n");
}

Lines Checker::ask(const std::string& command, const Case& problem, const fs::path& data,
                   const std::string& trace) const {
  Words words{program_, command, data, "--seed", std::to_string(problem.seed)};
  append(words, problem.options);
  const Outcome outcome = run({.words = words}, trace);
  const int status = outcome.ending == Ending::exited ? outcome.code : -1;
  if (status == 0 || (status == 1 && !outcome.out.empty())) return lines_of(outcome.out);
  if (status == 2) throw UsageError(trim(outcome.err));
  throw MachineError(trim("the lab's checker " + outcome.describe() + " " + outcome.err));
}

}  // namespace hpclab
