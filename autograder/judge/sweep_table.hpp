#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "course/lab.hpp"
#include "support/text.hpp"

namespace hpclab {

// Made-up measurements, as a sweep step's table has them. No two times are alike.
struct SweepTable {
  Words header;             // the size's column, then those of the times
  std::vector<Words> rows;  // by growing size
  Words arguments;          // the programs', for each row

  std::string csv() const;
};

// `choice` says which of each column's programs was timed. The arguments depend on the seed alone.
SweepTable invent_table(const SweepStep& task, std::uint64_t seed, std::size_t choice = 0);

// Whether a number that a script wrote is `expected`, but for rounding.
bool is_about(double actual, double expected);

}  // namespace hpclab
