// What the readers of the pattern formats share.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

#include "board.hpp"
#include "checker/text_file.hpp"
#include "text.hpp"

namespace lab2 {

using hpclab::checker::BadInput;
using hpclab::checker::LineReader;

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

// Takes what a reader finds. A file is read twice, to measure it and to draw it, so that a pattern
// takes no memory before it is known to fit. Readers and sinks throw BadInput with the cause alone.
class PatternSink {
 public:
  virtual ~PatternSink() = default;

  virtual void live_run(Point first, std::int64_t length) = 0;
  virtual void rule(std::string_view /*text*/) {}
  // The rectangle from 0, 0 that the file claims for itself.
  virtual void declared_size(Size /*size*/) {}
};

// Reads a whole number from the start of `text`, and takes it off.
inline std::optional<std::int64_t> take_integer(std::string_view& text) {
  constexpr std::int64_t farthest = std::int64_t{1} << 40;
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc::invalid_argument) return std::nullopt;
  if (error != std::errc() || value > farthest || value < -farthest) {
    throw BadInput("the number " + quote({text.begin(), end}) + " is above the limit of 2^40");
  }
  text = {end, text.end()};
  return value;
}

// A row that is drawn with # for its live cells must not pass for a comment.
inline bool is_comment(std::string_view line) {
  return line.starts_with('#') && !(is_made_of(line, "#.") && has_any_of(line, "."));
}

// What follows a tag such as #R, if the line has that tag.
inline std::optional<std::string_view> after_tag(std::string_view line, std::string_view tag) {
  if (!line.starts_with(tag)) return std::nullopt;
  line.remove_prefix(tag.size());
  if (!line.empty() && !has_any_of(line.substr(0, 1), " \t-0123456789")) return std::nullopt;
  return trimmed(line);
}

}  // namespace lab2
