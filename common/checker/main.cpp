#include <fstream>
#include <iostream>
#include <limits>
#include <sstream>

#include "checker/checker.hpp"

namespace hpclab::checker {

namespace {

// The grader writes the trace to standard input: KIND PLACE RANK TEXT, with tabs between.
// runtime/protocol.hpp says what each kind's text is.
Folder read_trace(const std::filesystem::path& data) {
  Folder folder{data / "output"};
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream fields(line);
    std::string kind;
    std::string place;
    unsigned rank = 0;
    std::getline(fields, kind, '\t');
    std::getline(fields, place, '\t');
    fields >> rank;
    if (kind == "part") {
      Part& part = folder.parts.emplace_back(Part{rank});
      fields >> part.first_row >> part.rows >> part.first_column >> part.columns;
    } else if (kind == "traffic") {
      Traffic& traffic = folder.traffic.emplace_back(Traffic{"", place, rank});
      fields >> traffic.kind >> traffic.bytes >> traffic.calls;
    } else {
      TracedCall& call = folder.trace.emplace_back(TracedCall{kind, place});
      fields >> call.amount >> call.threads_in_block;
    }
  }
  return folder;
}

int print(const Findings& findings) {
  for (const std::string& line : findings) std::cout << line << '\n';
  return findings.empty() ? 0 : 1;
}

int run(const std::string& command, const std::filesystem::path& data, Options options) {
  const std::uint64_t seed =
      parse_count(options.take("seed").value_or("0"), std::numeric_limits<std::int64_t>::max());
  const double elapsed_s = std::stod(options.take("elapsed").value_or("0"));
  const std::unique_ptr<Problem> problem = make_problem(options, seed);
  const std::optional<std::string> output_file = options.take("output");
  options.require_all_taken();
  const Folder folder = read_trace(data);

  if (command == "describe") {
    const Description described = problem->describe();
    std::cout << described.label << '\n'
              << described.work << '\n'
              << described.bytes << '\n'
              << described.largest << '\n'
              << described.parameters << '\n'
              << described.iterations << '\n'
              << described.iterations_option << '\n';
  } else if (command == "prepare") {
    std::ofstream file(data / "input", std::ios::binary | std::ios::app);
    problem->write_input(file);
    if (!file.flush()) throw std::runtime_error("cannot write the input. Is the disk full?");
  } else if (command == "judge") {
    return print(problem->judge(folder));
  } else if (command == "judge-traffic") {
    return print(problem->judge_traffic(folder));
  } else if (command == "judge-printed") {
    std::ostringstream printed;
    printed << std::ifstream(folder.output).rdbuf();
    return print(problem->judge_printed(printed.str(), elapsed_s));
  } else if (command == "present") {
    std::cout << problem->present(folder, output_file) << '\n';
  } else {
    throw BadInput("there is no command " + command);
  }
  return 0;
}

}  // namespace
}  // namespace hpclab::checker

int main(int argc, char** argv) {
  using hpclab::checker::BadInput;
  try {
    if (argc < 3) throw BadInput("usage: CHECKER COMMAND DATA_FOLDER [OPTIONS]");
    return hpclab::checker::run(argv[1], argv[2],
                                hpclab::checker::Options({argv + 3, argv + argc}));
  } catch (const BadInput& error) {
    std::cerr << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 3;
  }
}
