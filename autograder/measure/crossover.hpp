// From which size a program beats the baseline.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "course/lab.hpp"
#include "measure/timings.hpp"

namespace hpclab {

// What is counted of the challenger's call.
enum class Span { whole_call, with_transfers, compute_alone };

struct Crossover {
  enum class Kind { unknown, never, always, between };
  Kind kind = Kind::unknown;
  std::uint64_t last_loss = 0;  // the largest size at which it does not win
  std::uint64_t first_win = 0;  // it wins here, and at every larger size that was measured
  std::uint64_t largest = 0;
  double final_speedup = 0;  // at the largest size
};

// A win must be clear of the noise: by 5%, and the baseline's fastest repeat must still be slower
// than the challenger's median.
Crossover find_crossover(const Series& baseline, const Series& challenger, Span span);
std::string describe(const Crossover& crossover, const std::string& work_unit);

// The baseline step's series from the same CPU as `series`, or null.
const Series* baseline_for(const Lab& lab, const Measurements& measurements, const Series& series);

// The same step on the same kind of device, with one rank and no delay. Null if there is none.
const Series* one_rank_of(const Measurements& measurements, const Series& series);

// What a series with several ranks has to beat: one host with as many ranks as each of its own if
// it has several, and else one rank. Null if there is none.
const Series* rival_for(const Measurements& measurements, const Series& series);

// "mpi, 4 ranks". It names the device only where that tells two series apart, and the hosts and
// the GPUs in a lab about scaling.
std::string series_name(const Lab& lab, const Measurements& measurements, const Series& series);

// A sentence for each series that has a baseline; in a lab about scaling, for each with a rival.
Lines describe_crossovers(const Lab& lab, const Measurements& measurements);

}  // namespace hpclab
