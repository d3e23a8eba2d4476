#pragma once

#include <string>
#include <utility>

#include "judge/runner.hpp"

namespace hpclab {

// One process of a program, and the judgement that its first failure goes into. Each fail() returns
// false, for its caller to pass on.
class Examination {
 protected:
  Examination(const Job& job, Subject subject, const Case& largest, Judgement& judgement)
      : job_(job),
        subject_(std::move(subject)),
        largest_(largest),
        judgement_(judgement),
        runner_(job, subject_.program, subject_.target, largest) {}

  bool fail(const Case& problem, const Trial& trial);
  // For what only a whole check repeats.
  bool fail(const std::string& headline, Lines lines);

  // Whether the program may move data between ranks in a way that the driver cannot see.
  bool has_untraced_traffic() const;

  const Job& job_;
  Subject subject_;
  const Case& largest_;
  Judgement& judgement_;
  Runner runner_;
};

}  // namespace hpclab
