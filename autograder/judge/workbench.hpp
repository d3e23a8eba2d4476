#pragma once

#include <optional>
#include <string>

#include "judge/job.hpp"

namespace hpclab {

// A fresh, sandboxed folder with a student's files, for running their scripts and programs.
class Workbench {
 public:
  Workbench(const Job& job, const Files& files);

  void put(const std::string& name, const std::string& content) const;
  // A file that a command left. Nothing if it is missing, a link, or absurdly long.
  std::optional<std::string> take(const std::string& name) const;

  // From now on `compiler` only pretends: what it makes prints the answers given below.
  void stand_in_for(const std::string& compiler) const;
  // For a script that asks first whether there is a GPU.
  void pretend_gpu(bool is_there = true) const;
  // From now on MPI's compilers only pretend, and its launchers start stand-in programs.
  void pretend_mpi() const;
  // From now on nvcc makes programs for the CUDA emulator, and so does a link with -lcudart.
  void emulate_nvcc() const;
  // The words to put before an MPI program, so that MPI_Send waits for its receive.
  Words without_buffered_sends() const;
  void stand_in_command(const std::string& name, const std::string& script) const;
  // The argument "any" stands for all that have no answer of their own.
  void stand_in_answer(const std::string& program, unsigned ranks, const std::string& argument,
                       const std::string& printed) const;

  Outcome run(const Words& words, double seconds, const Words& variables = {},
              unsigned ranks = 1) const;
  // Like run(), for a command that only makes files. Those of an earlier success are used again,
  // while the folder, the stand-ins, the tools, the environment and `devices` are the same.
  Outcome build(const Words& words, double seconds, const Words& devices) const;

 private:
  Command command(const Words& words, double seconds, const Words& variables, unsigned ranks) const;
  std::optional<Files> movable_files() const;

  const Job& job_;
  Scratch scratch_;
};

// A command that did not succeed, with what it printed.
Lines describe_failed_command(const Words& words, const Outcome& outcome);

}  // namespace hpclab
