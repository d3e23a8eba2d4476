// Judges what the standalone program printed. It adds a[i] = i % 1000 and b[i] = i % 7.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include "checker/checker.hpp"
#include "checker/printed.hpp"

namespace lab1 {

// The sum of i % period over all i below n.
inline std::uint64_t sum_of_remainders(std::uint64_t n, std::uint64_t period) {
  const auto sum_below = [](std::uint64_t end) { return (end * end - end) / 2; };
  return n / period * sum_below(period) + sum_below(n % period);
}

inline hpclab::checker::Findings judge_standalone(std::uint64_t n, const std::string& printed,
                                                  double elapsed_s) {
  const std::uint64_t expected = sum_of_remainders(n, 1000) + sum_of_remainders(n, 7);
  const auto checksum = hpclab::checker::number_after("checksum:", printed);
  if (!checksum) return {"It printed no line `checksum: NUMBER`."};
  if (checksum->value != static_cast<double>(expected)) {
    hpclab::checker::Findings findings{"The checksum is wrong: expected " +
                                       std::to_string(expected) + "."};
    if (std::abs(checksum->value / static_cast<double>(expected) - 1) < 0.05 && n > 1000) {
      findings.emplace_back("It is close. Is it summed in a double, and printed in full?");
    }
    return findings;
  }
  constexpr double least_seconds_an_element = 1e-11;  // 1.2 TB/s, beyond any host's memory
  const double least_s = n >= 1'000'000 ? least_seconds_an_element * static_cast<double>(n) : 0;
  return hpclab::checker::judge_seconds(printed, {"add()", least_s, elapsed_s});
}

}  // namespace lab1
