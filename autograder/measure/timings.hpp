// The measurements of a sweep, and timings.csv, which stores them. docs/commands.md has its
// columns.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/protocol.hpp"
#include "support/files.hpp"

namespace hpclab {

// One program on one device.
struct Setting {
  std::string step;
  bool on_gpu = false;
  std::string device;
  unsigned ranks = 1;
  std::string cpu;
  unsigned hosts = 1;
  unsigned gpus = on_gpu ? 1 : 0;  // on all of them together
  double latency_s = 0;            // that was added to each message

  bool operator==(const Setting&) const = default;
};

inline constexpr unsigned ranks_on_timeline = 4;

// An operation of one rank, in seconds from the start of a timeline.
struct Bar {
  unsigned rank = 0;
  Phase phase = Phase::compute;
  double start_s = 0;
  double end_s = 0;

  bool operator==(const Bar&) const = default;
};

struct Point {
  std::string size;
  std::uint64_t work = 0;
  std::uint64_t bytes = 0;
  std::size_t repeats = 0;  // 0 for a size that was left out; the note says why
  double median_s = 0;
  double min_s = 0;
  double max_s = 0;
  std::array<double, all_phases.size()> phases_s{};  // medians of what the program reported
  double copy_rate = 0;                              // the device's bytes a second, or 0
  std::string note;
  std::vector<Bar> timeline;  // a few iterations of one more call

  double phase(Phase which) const { return phases_s.at(index_of(which)); }
};

struct Series {
  Setting setting;
  std::vector<Point> points;  // by growing work

  // The measured point with this much work.
  const Point* at(std::uint64_t work) const;
  std::vector<Point> measured() const;
};

struct Measurements {
  std::string lab;
  std::vector<Series> series;

  // Replaces an earlier point of the same setting and work.
  void put(const Setting& setting, const Point& point);
};

// Throws UsageError, with the line, for a file that is not `lab`'s timings.
Measurements read_timings(const fs::path& file, const std::string& lab);
void write_timings(const fs::path& file, const Measurements& measurements);

}  // namespace hpclab
