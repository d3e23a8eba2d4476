// hpclab's commands. main.cpp fills in their options.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "measure/sweep.hpp"
#include "score/result.hpp"

namespace hpclab {

struct Options {
  fs::path course;
  std::string lab;
  Words steps;
  fs::path dir;
  fs::path out;
  fs::path json;
  fs::path reference;
  std::string device;
  std::optional<std::uint64_t> seed;
  SweepPlan sweep;

  // For run.
  Words case_options;
  std::string output;
  unsigned ranks = 0;
  unsigned threads = 0;
  bool check = false;
};

ExitStatus doctor_command(const Options& options);
ExitStatus init_command(const Options& options);
ExitStatus starter_command(const Options& options);
ExitStatus assess_command(const Options& options, Purpose purpose);
ExitStatus run_command(const Options& options);
ExitStatus bench_command(const Options& options);
ExitStatus report_command(const Options& options);
ExitStatus nvcc_command(Words arguments);

}  // namespace hpclab
