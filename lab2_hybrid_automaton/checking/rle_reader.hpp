// Reads run-length encoded patterns: a header, and then runs such as 3o (alive), 2b (dead) and $
// (the row's end), up to a !.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "pattern_sink.hpp"

namespace lab2 {

inline bool is_rle_header(std::string_view line) {
  return (line.starts_with('x') || line.starts_with('X')) &&
         trimmed(line.substr(1)).starts_with('=');
}

// x = 3, y = 3, rule = B3/S23
inline void read_rle_header(std::string_view line, PatternSink& sink) {
  std::string_view rest = line;
  const auto take_key = [&](std::string_view key) {
    rest = trimmed(rest);
    if (rest.starts_with(',')) rest.remove_prefix(1);
    const std::size_t equals = rest.find('=');
    if (equals == std::string_view::npos || folded(rest.substr(0, equals)) != key) return false;
    rest.remove_prefix(equals + 1);
    return true;
  };
  const std::int64_t width = take_key("x") ? take_integer(rest).value_or(-1) : -1;
  const std::int64_t height = take_key("y") ? take_integer(rest).value_or(-1) : -1;
  const bool has_rule = take_key("rule");
  if (width < 0 || height < 0 || !(has_rule || rest.empty())) {
    throw BadInput("expected a header such as `x = 3, y = 3, rule = B3/S23`, not " + quote(line));
  }
  sink.declared_size({static_cast<std::uint64_t>(width), static_cast<std::uint64_t>(height)});
  if (rest.ends_with(',')) rest.remove_suffix(1);
  if (!trimmed(rest).empty()) sink.rule(rest);
}

class RleRuns {
 public:
  explicit RleRuns(PatternSink& sink) : sink_(sink) {}

  // Whether the pattern goes on. So may a count: some programs wrap their lines anywhere.
  bool read(std::string_view line) {
    char before = '\n';
    for (const char letter : line) {
      if (letter == '!') return false;
      if (letter >= '0' && letter <= '9') {
        if (count_ && is_blank(before)) throw BadInput("a blank stands within a run's count");
        add_digit(letter - '0');
      } else if (!is_blank(letter)) {
        add_run(letter, before);
      }
      before = letter;
    }
    return true;
  }

  void finish() const {
    if (count_) throw BadInput("the pattern ends within a run. Is the file cut short?");
  }

 private:
  static bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }
  static bool is_state_prefix(char letter) { return letter >= 'p' && letter <= 'y'; }

  void add_digit(int digit) {
    count_ = count_.value_or(0) * 10 + digit;
    if (*count_ > static_cast<std::int64_t>(longest_side)) {
      throw BadInput("a run is longer than the limit of " + std::to_string(longest_side));
    }
  }

  void add_run(char letter, char before) {
    const std::int64_t length = count_.value_or(1);
    count_.reset();
    if (length == 0) throw BadInput("a run has the length 0");
    if (letter == '$') {
      at_ = {0, at_.y + length};
      return;
    }
    if (letter >= (is_state_prefix(before) ? 'A' : 'B') && letter <= 'X') {
      throw BadInput(quote({&letter, 1}) + " is a cell of a rule with more than two states. " +
                     "A dead cell is b, and a live one o");
    }
    // Old collections mark some live cells with x or y, and Golly takes those as alive.
    if (letter == 'o' || letter == 'A' || is_state_prefix(letter)) {
      sink_.live_run(at_, length);
    } else if (letter != 'b' && letter != '.') {
      throw BadInput("expected b, o, $, ! or a count, not " + quote({&letter, 1}));
    }
    at_.x += length;
  }

  PatternSink& sink_;
  Point at_;
  std::optional<std::int64_t> count_;
};

// Whatever stands before a header is prose, as in a pattern that was saved from a letter.
inline void read_rle(LineReader& lines, bool has_header, PatternSink& sink) {
  RleRuns runs(sink);
  bool awaits_header = has_header;
  for (std::string_view line; lines.next(line);) {
    line = trimmed(line);
    if (is_comment(line)) {
      if (const auto rule = after_tag(line, "#r")) sink.rule(*rule);
    } else if (is_rle_header(line)) {
      if (!awaits_header) throw BadInput("a header stands within the pattern. Are there two?");
      read_rle_header(line, sink);
      awaits_header = false;
    } else if (!awaits_header && !runs.read(line)) {
      break;
    }
  }
  runs.finish();
}

}  // namespace lab2
