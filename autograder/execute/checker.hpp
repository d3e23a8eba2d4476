// The grader's side of a lab's checker program, which owns the lab's inputs and its oracle.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "execute/process.hpp"

namespace hpclab {

struct Case {
  Words options;  // the lab's own, such as --size 257
  std::uint64_t seed = 0;
  std::string label;
  std::uint64_t work = 0;
  std::uint64_t bytes = 0;
  std::uint64_t largest_array = 0;
  std::string parameters;  // for the driver
  std::uint64_t iterations = 0;
  std::string iterations_option;  // empty unless the call repeats a computation

  // For a case that Checker::of_size() has made.
  const std::string& size() const { return options.at(1); }

  Case with_seed(std::uint64_t other) const {
    Case copy = *this;
    copy.seed = other;
    return copy;
  }
};

class Checker {
 public:
  explicit Checker(fs::path program) : program_(std::move(program)) {}

  // Throws UsageError if the checker refuses the options.
  Case describe(const Words& options, std::uint64_t seed) const;
  // More options may follow the size, after spaces.
  Case of_size(const std::string& size, std::uint64_t seed) const;
  Case with_iterations(const Case& problem, std::uint64_t iterations) const;

  // Appends the inputs to data/input.
  void prepare(const Case& problem, const fs::path& data) const;
  // What is wrong with data/output; nothing if it is right. `trace` sharpens the diagnosis.
  Lines judge(const Case& problem, const fs::path& data, const std::string& trace = {}) const;
  // Whether a right answer moved more data than it had to.
  Lines judge_traffic(const Case& problem, const std::string& trace) const;
  Lines judge_printed(const Case& problem, const std::string& printed, double elapsed_s) const;
  // Sums the output up, and writes it if the case's options name a file.
  std::string present(const Case& problem, const fs::path& data) const;

 private:
  Lines ask(const std::string& command, const Case& problem, const fs::path& data,
            const std::string& trace = {}) const;

  fs::path program_;
};

}  // namespace hpclab
