// Runs a compiled step on cases, and has each answer judged.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "compile/student_code.hpp"
#include "execute/driver_session.hpp"
#include "judge/job.hpp"

namespace hpclab {

// A program, and where it runs.
struct Subject {
  Program program;
  Target target;
};

struct Trial {
  Reply reply;
  Lines findings;

  bool passed() const { return findings.empty(); }
};

struct Failure {
  Case problem;
  Trial trial;
};

// The calls share a process and a fresh folder, for as long as that process lives.
class Runner {
 public:
  // The limits allow for cases up to `largest`. Throws MachineError if that does not fit.
  Runner(const Job& job, const Program& program, Target target, const Case& largest);

  // Finds crashes and failed calls, but does not look at the answer.
  Trial call(const Case& problem, const CallOptions& options = {});
  Trial judge(const Case& problem, const CallOptions& options = {});
  // The same failure at the first iteration that is wrong, if the case has iterations.
  Failure shorten(Failure failure, const CallOptions& options = {});

  void locate(Reply& reply) const;
  const fs::path& data() const { return data_; }
  // "n = 257, 3 ranks"
  std::string label(const Case& problem) const;
  // The failed trial, with the command that repeats it.
  Verdict verdict(const Case& problem, const Trial& trial) const;

 private:
  Backend backend() const;
  Command start_command() const;
  double seconds_for(const Case& problem, const CallOptions& options) const;
  void throw_if_refused(Reply& reply) const;
  void rule_out_the_machine(const Reply& reply) const;

  const Job& job_;
  const Program& program_;
  Target target_;
  Case largest_;
  Scratch scratch_;
  fs::path data_;
  std::optional<Case> prepared_;
  std::unique_ptr<DriverSession> session_;
};

}  // namespace hpclab
