// A lab, as its lab.toml defines it. docs/labs.md describes the keys.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "support/files.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace hpclab {

enum class Backend { host, cuda, opencl, mpi, cuda_mpi, opencl_mpi };
inline constexpr std::array<std::string_view, 6> backend_names = {"host", "cuda",     "opencl",
                                                                  "mpi",  "cuda+mpi", "opencl+mpi"};

inline std::string name_of(Backend backend) {
  return std::string(backend_names.at(static_cast<std::size_t>(backend)));
}

inline bool uses_mpi(Backend backend) { return backend >= Backend::mpi; }
inline bool is_hybrid(Backend backend) { return backend > Backend::mpi; }

// What one rank computes on: host, cuda or opencl.
inline Backend device_of(Backend backend) {
  if (backend == Backend::cuda_mpi) return Backend::cuda;
  if (backend == Backend::opencl_mpi) return Backend::opencl;
  return backend == Backend::mpi ? Backend::host : backend;
}

// Whether copies and kernels wait in a device's queues, and so finish after their calls return.
inline bool has_queues(Backend backend) { return device_of(backend) != Backend::host; }

// A time within `within` times the reference's earns `share` of the speed points.
struct Tier {
  double within;
  double share;
};

// The student writes the lab's function, and a driver calls it.
struct FunctionStep {
  Backend backend = Backend::host;
  bool openmp = false;
  Words forbidden;
  std::string timed_size;
  std::vector<Tier> tiers;  // the best first
  std::string calls;        // the function that the driver is to call, if the lab has several
  Words uses;               // earlier steps that are linked in, with those that they use
  bool spread = false;      // each rank holds its own part of the data, from start to end
  bool overlaps = false;    // kernels must run while messages travel
};

struct WholeProgram {
  std::string name;
  std::string compiler;
  Backend backend = Backend::host;
};

// The student writes whole programs, and the script that builds them.
struct ProgramStep {
  std::vector<WholeProgram> programs;
  Words sizes;
  std::vector<unsigned> ranks;  // for each size, of the programs that use MPI
  std::string size_name;        // for a case's label, where the checker's would not fit
};

// The times in one column of a sweep's table.
struct SweepColumn {
  std::string name;
  Words programs;  // the first that works is timed
  unsigned ranks = 1;
};

// The student writes a script that runs the programs of step `builds`, and writes a table.
struct SweepStep {
  std::string builds;
  std::string table;
  std::string size_column;
  std::string stand_in_prints;
  double size_power = 1;  // the first column is argument^size_power / size_unit
  double size_unit = 1;
  std::vector<SweepColumn> columns;  // those after it
};

// The student writes a gnuplot script for the table of step `reads`.
struct PlotStep {
  std::string reads;
  Words pictures;
  Words x_label;  // a label must have one of these words
  Words y_label;
  std::map<std::string, double> y_units;
  std::map<std::string, Words> curves;  // for each column, words that its title may use
  bool logarithmic = false;             // both axes must be
};

// The student answers numbered questions, for a person to mark.
struct AnswersStep {
  unsigned questions = 0;
};

namespace item {
inline const std::string correctness = "correctness";
inline const std::string timing = "timing";
inline const std::string speed = "speed";
inline const std::string marks = "marks";
}  // namespace item

struct ItemPoints {
  std::string name;  // one of the above, or a whole program's
  double points;
};

struct Step {
  std::string name;
  Words files;  // the first is the one to run; a function step's .cpp and .cu files are compiled
  std::string hint;
  bool bonus = false;
  double call_seconds = 0;
  std::vector<ItemPoints> items;
  std::variant<FunctionStep, ProgramStep, SweepStep, PlotStep, AnswersStep> task;

  // For a step that is known to be one.
  const FunctionStep& function() const { return std::get<FunctionStep>(task); }
  bool has_item(const std::string& item_name) const;
};

struct Plot {
  std::string name;
  std::string title;
  std::string caption;
};

struct Lab {
  fs::path folder;
  std::string title;
  Words interface;
  Limits limits;  // its seconds are a compile's
  Words small_sizes;
  std::string timed_size;  // unless a step has its own
  std::vector<unsigned> ranks;
  std::vector<Step> steps;
  Words bench_sizes;
  std::string baseline;
  bool scaling = false;  // the report compares each step on several ranks with itself on one
  std::string work_unit;
  std::vector<Plot> plots;

  std::string name() const { return folder.filename(); }
  // "1" for lab1_vector_add.
  std::string number() const;
  // Throws UsageError if there is none.
  const Step& step(const std::string& step_name) const;
  Limits limits_for(const Step& running) const;
};

// With room for the ranks after the first.
inline Limits with_ranks(Limits limits, unsigned ranks) {
  constexpr std::uint64_t memory_of_a_rank = 1 << 29;  // each may have a device's runtime
  limits.memory_bytes += (ranks - 1) * memory_of_a_rank;
  limits.processes += ranks - 1;
  return limits;
}

// Throws UsageError, with the line, for a bad lab.toml.
Lab read_lab(const fs::path& folder);

}  // namespace hpclab
