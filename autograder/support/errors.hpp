// The three ways in which a command ends early. A student's mistake is never one of them.
#pragma once

#include <stdexcept>

namespace hpclab {

// A wrong call, or a bad input file.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Something that this machine lacks or failed at.
struct MachineError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The program uses more of CUDA than the emulator has.
struct NotEmulated : MachineError {
  using MachineError::MachineError;
};

// Ctrl-C, or another request to stop.
struct Interrupted : std::exception {};

}  // namespace hpclab
