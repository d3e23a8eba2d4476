#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>
#include <iostream>
#include <limits>
#include <sstream>

#include "checker/checker.hpp"

namespace hpclab::checker {

Options::Options(const std::vector<std::string>& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::size_t equals = word->find('=');
    if (!word->starts_with("--")) throw BadInput("'" + *word + "' is not an option");
    if (equals != std::string::npos) {
      values_[word->substr(2, equals - 2)] = word->substr(equals + 1);
    } else {
      std::string& value = values_[word->substr(2)];
      if (word + 1 != words.end() && !word[1].starts_with("--")) value = *++word;
    }
  }
}

std::optional<std::string> Options::take(const std::string& name) {
  const auto node = values_.extract(name);
  return node ? std::optional(node.mapped()) : std::nullopt;
}

std::optional<std::string> Options::peek(const std::string& name) const {
  return values_.contains(name) ? std::optional(values_.at(name)) : std::nullopt;
}

void Options::require_all_taken() const {
  if (!values_.empty()) throw BadInput("this lab has no option --" + values_.begin()->first);
}

std::uint64_t parse_count(const std::string& text, std::uint64_t most) {
  std::string digits = text;
  std::erase(digits, '_');
  const char* end = digits.data() + digits.size();
  long double value = -1;
  std::from_chars_result read = std::from_chars(digits.data(), end, value);
  if (read.ptr != end && *read.ptr == '^') {
    unsigned exponent = 0;
    read = std::from_chars(read.ptr + 1, end, exponent);
    value = std::pow(value, exponent);
  }
  // "1.000" could mean one or a thousand.
  const bool ambiguous =
      text.find('.') != std::string::npos && text.find_first_of("eE") == std::string::npos;
  if (read.ec != std::errc() || read.ptr != end || !(value >= 0) || value != std::floor(value) ||
      ambiguous) {
    throw BadInput("'" + text + "' is not a whole number such as 1000, 1e6 or 2^20");
  }
  if (value > static_cast<long double>(most)) {
    throw BadInput(text + " is above the limit of " + std::to_string(most));
  }
  return static_cast<std::uint64_t>(value);
}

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
