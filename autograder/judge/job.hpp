// What a judge is given, and what it finds.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "course/lab.hpp"
#include "execute/checker.hpp"
#include "machine/machine.hpp"

namespace hpclab {

enum class Purpose { check, grade };

// One step of one student's work.
struct Job {
  const Lab& lab;
  const Step& step;
  Machine& machine;
  const Checker& checker;
  fs::path folder;
  std::uint64_t seed = 0;
  std::string device;  // the user's choice
  Purpose purpose = Purpose::check;
  fs::path reference;  // the folder with the solutions; it need not exist

  // NAME=VALUE, for a program in the CUDA emulator.
  std::string kernel_budget() const;

  // The command that does this job again: `verb` is "check" or "run".
  std::string repeat_line(const std::string& verb, const Words& options) const;
};

enum class Status { passed, failed, not_started, not_run };

struct Verdict {
  Status status = Status::passed;
  std::string headline;  // a few words, such as the case
  Lines lines;
  double share = 1;  // of the points, if it passed
};

inline Verdict failure(std::string headline, Lines lines) {
  return {Status::failed, std::move(headline), std::move(lines)};
}

inline const std::string needs_gpu_flag =
    "This student's code needs a GPU, so their maximum is not the others'.";

struct Judgement {
  Verdict verdict;
  std::map<std::string, Verdict> items;  // an item that is not here shares the step's status
  Lines notes;                           // advice that costs nothing
  Lines flags;                           // suspicion without proof, for the instructor
  Lines for_marking;                     // what a person is to read
};

}  // namespace hpclab
