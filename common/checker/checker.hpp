// What a lab's checker.cpp is written against. A checker is a trusted program of its own, which
// the grader runs outside the student's process:
//
//   CHECKER COMMAND DATA_FOLDER [--seed N] [--size S] [--input FILE] [the lab's own options]
//
// It exits with 0, with 1 for a wrong answer, with 2 for a bad option or input file, and with 3
// for a fault of the machine. docs/labs.md lists the commands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "checker/options.hpp"

namespace hpclab::checker {

struct Description {
  std::string label;          // for people: "n = 257"
  std::uint64_t work = 0;     // the X axis of the plots
  std::uint64_t bytes = 0;    // all inputs and outputs together
  std::uint64_t largest = 0;  // the largest array's bytes
  std::string parameters;     // for the driver: "n=257"

  // For a call that repeats a computation: how often, and the option that sets that. The grader
  // shortens a failed case with it, to the first iteration that is wrong.
  std::uint64_t iterations = 0;
  std::string iterations_option;
};

// Something that the tracer saw the student's code do.
struct TracedCall {
  std::string kind;      // launch, upload or download
  std::string place;     // "cuda.cu:21"
  std::uint64_t amount;  // blocks, or bytes
  std::uint64_t threads_in_block;
};

// The rectangle of the data that one rank holds.
struct Part {
  unsigned rank;
  std::uint64_t first_row;
  std::uint64_t rows;
  std::uint64_t first_column;
  std::uint64_t columns;
};

// All that one line of the student's code moved on one rank, during the call.
struct Traffic {
  std::string kind;  // upload, download or exchange; the last is what it sent to other ranks
  std::string place;
  unsigned rank;
  std::uint64_t bytes;
  std::uint64_t calls;
};

// Sentences on what is wrong. None means that the answer is right.
using Findings = std::vector<std::string>;

struct Folder {
  std::filesystem::path output;  // raw arrays from the driver, or what a whole program printed
  std::vector<TracedCall> trace;
  std::vector<Part> parts;
  std::vector<Traffic> traffic;
};

// One case, fixed by its options. Each lab implements this.
class Problem {
 public:
  virtual ~Problem() = default;

  virtual Description describe() const = 0;
  virtual void write_input(std::ostream& file) const = 0;
  // Works from the options alone: the input file was within reach of the student's process.
  virtual Findings judge(const Folder& folder) const = 0;
  // For a right answer to the last small case: whether more data moved than the problem needs.
  virtual Findings judge_traffic(const Folder& /*folder*/) const { return {}; }
  // For a whole program, which took `elapsed_s` from its start to its end.
  virtual Findings judge_printed(const std::string& printed, double elapsed_s) const = 0;
  // Writes the output in the user's format, if `file` is given, and sums it up in a line.
  virtual std::string present(const Folder& folder,
                              const std::optional<std::string>& file) const = 0;
};

std::unique_ptr<Problem> make_problem(Options& options, std::uint64_t seed);

// The same pseudo-random bits for the same arguments, in any order of calls (SplitMix64).
constexpr std::uint64_t random_bits(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed * 0xD1342543DE82EF95 + (index + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

}  // namespace hpclab::checker
