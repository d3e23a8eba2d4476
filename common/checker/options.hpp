// A checker's command line.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace hpclab::checker {

// A mistake in the user's options or input file.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Options {
 public:
  explicit Options(const std::vector<std::string>& words);

  std::optional<std::string> take(const std::string& name);
  // Leaves the option for take().
  std::optional<std::string> peek(const std::string& name) const;
  // Throws BadInput if an option is left that nobody took.
  void require_all_taken() const;

 private:
  std::map<std::string, std::string> values_;
};

inline Options::Options(const std::vector<std::string>& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::size_t equals = word->find('=');
    if (!word->starts_with("--")) throw BadInput("'" + *word + "' is not an option");
    if (equals != std::string::npos) {
      values_[word->substr(2, equals - 2)] = word->substr(equals + 1);
    } else {
      std::string& value = values_[word->substr(2)];
      if (word + 1 != words.end() && !word[1].starts_with("--")) value = *++word;
    }
  }
}

inline std::optional<std::string> Options::take(const std::string& name) {
  const auto node = values_.extract(name);
  return node ? std::optional(node.mapped()) : std::nullopt;
}

inline std::optional<std::string> Options::peek(const std::string& name) const {
  return values_.contains(name) ? std::optional(values_.at(name)) : std::nullopt;
}

inline void Options::require_all_taken() const {
  if (!values_.empty()) throw BadInput("this lab has no option --" + values_.begin()->first);
}

// A whole number as people type one: 1000000, 1_000_000, 1e6 or 2^20.
inline std::uint64_t parse_count(const std::string& text, std::uint64_t most) {
  std::string digits = text;
  std::erase(digits, '_');
  const char* end = digits.data() + digits.size();
  long double value = -1;
  std::from_chars_result read = std::from_chars(digits.data(), end, value);
  if (read.ptr != end && *read.ptr == '^') {
    unsigned exponent = 0;
    read = std::from_chars(read.ptr + 1, end, exponent);
    value = std::pow(value, exponent);
  }
  // "1.000" could mean one or a thousand.
  const bool ambiguous =
      text.find('.') != std::string::npos && text.find_first_of("eE") == std::string::npos;
  if (read.ec != std::errc() || read.ptr != end || !(value >= 0) || value != std::floor(value) ||
      ambiguous) {
    throw BadInput("'" + text + "' is not a whole number such as 1000, 1e6 or 2^20");
  }
  if (value > static_cast<long double>(most)) {
    throw BadInput(text + " is above the limit of " + std::to_string(most));
  }
  return static_cast<std::uint64_t>(value);
}

}  // namespace hpclab::checker
