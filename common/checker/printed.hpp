// Reads and judges the `key: NUMBER` lines that a whole program prints.
#pragma once

#include <optional>
#include <sstream>
#include <string>

#include "checker/checker.hpp"

namespace hpclab::checker {

struct PrintedNumber {
  double value = 0;
  std::string text;
};

inline std::optional<PrintedNumber> number_after(const std::string& key,
                                                 const std::string& printed) {
  const std::size_t found = printed.find(key);
  if (found == std::string::npos) return std::nullopt;
  PrintedNumber number;
  std::istringstream(printed.substr(found + key.size())) >> number.text;
  return std::istringstream(number.text) >> number.value ? std::optional(number) : std::nullopt;
}

// std::cout writes a small number with an exponent, which loses nothing.
inline bool lacks_decimals(const PrintedNumber& seconds) {
  const std::size_t point = seconds.text.find('.');
  return seconds.value < 1e-4 && point != std::string::npos &&
         seconds.text.find_first_of("eE") == std::string::npos && seconds.text.size() - point <= 9;
}

// What is known of the work that a program times.
struct TimedWork {
  std::string name;  // "add()"
  double least_s;    // no machine does it sooner; 0 if it is too short to tell
  double elapsed_s;  // of the whole program
};

inline Findings judge_seconds(const std::string& printed, const TimedWork& work) {
  const std::optional<PrintedNumber> seconds = number_after("seconds:", printed);
  if (!seconds || seconds->value < 0) return {"It printed no line `seconds: NUMBER`."};
  const std::string claim = "It printed " + seconds->text + " seconds";
  if (lacks_decimals(*seconds) || (work.least_s > 0 && seconds->value == 0)) {
    return {claim + ". Are there enough digits? Print nine decimals."};
  }
  if (seconds->value > work.elapsed_s) {
    return {claim + ", which is longer than the whole program ran. Is it in seconds?"};
  }
  if (seconds->value < work.least_s) {
    return {claim + ", and no memory is so fast. Is " + work.name +
            " between the clock's two readings?"};
  }
  return {};
}

}  // namespace hpclab::checker
