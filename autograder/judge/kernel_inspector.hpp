// Runs an OpenCL step's tiny cases once more in Oclgrind, which sees what its kernels do.
#pragma once

#include <optional>

#include "judge/runner.hpp"

namespace hpclab {

// Only what Oclgrind finds in a kernel counts. It is a different and far slower device than the one
// that a right program was written for, so any other trouble there just ends the inspection.
class KernelInspector {
 public:
  // Finds nothing for other back ends, or without Oclgrind.
  KernelInspector(const Job& job, const Program& program);

  // `trial` is the same case on the real device. A fault goes before its findings, and advice joins
  // its events.
  bool finds_fault(const Case& problem, Trial& trial);

 private:
  std::optional<Trial> simulate(const Case& problem);

  Step hurried_step_;
  Job hurried_job_;
  std::optional<Runner> runner_;
};

}  // namespace hpclab
