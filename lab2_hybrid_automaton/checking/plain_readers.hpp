// Reads the formats that give each cell by itself: plaintext and Life 1.05, which draw rows, and
// Life 1.06, which lists coordinates.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "pattern_sink.hpp"

namespace lab2 {

inline constexpr std::string_view live_marks = "O*oX";
inline constexpr std::string_view drawing_marks = "O*oX. ";

inline std::optional<Point> parse_point(std::string_view text) {
  const std::optional<std::int64_t> x = take_integer(text);
  // "1,5" could be one number.
  if (text.starts_with(", ")) text.remove_prefix(1);
  if (!x || !has_any_of(text.substr(0, 1), blanks)) return std::nullopt;
  const std::optional<std::int64_t> y = take_integer(text);
  if (!y || !(text.empty() || trimmed(text).starts_with('#'))) return std::nullopt;
  return Point{*x, *y};
}

inline Point require_point(std::string_view text) {
  if (const std::optional<Point> point = parse_point(text)) return *point;
  throw BadInput("expected a column and a row, such as `-1 2`, not " + quote(text));
}

// Whether the line is a comment of these formats. Some of them name the rule.
inline bool read_comment(std::string_view line, PatternSink& sink) {
  if (!is_comment(line) && !line.starts_with('!')) return false;
  for (const std::string_view tag : {"#R", "#r"}) {
    if (const auto rule = after_tag(line, tag)) sink.rule(*rule);
  }
  if (folded(line).starts_with("!rule:")) sink.rule(line.substr(line.find(':') + 1));
  return true;
}

inline void read_drawn_row(std::string_view row, Point left, PatternSink& sink) {
  if (has_any_of(trimmed(row), " ") && has_any_of(row, ".")) {
    throw BadInput("the row has both dots and spaces, so a space may be a dead cell or nothing");
  }
  for (const char& mark : row.substr(0, row.find_last_not_of(blanks) + 1)) {
    if (!has_any_of(drawing_marks, {&mark, 1})) {
      throw BadInput("expected . for a dead cell and O or * for a live one, not " +
                     quote({&mark, 1}));
    }
    if (has_any_of(live_marks, {&mark, 1})) sink.live_run(left, 1);
    ++left.x;
  }
}

// An empty line is a row of dead cells in plaintext, and nothing in Life 1.05.
inline void read_drawing(LineReader& lines, PatternSink& sink) {
  Point left;
  bool is_life_105 = false;
  for (std::string_view row; lines.next(row);) {
    const std::string_view line = trimmed(row);
    if (const auto block = after_tag(line, "#P")) {
      left = block->empty() ? Point{} : require_point(*block);
      is_life_105 = true;
    } else if (read_comment(line, sink)) {
      is_life_105 = is_life_105 || folded(line).starts_with("#life1.05");
    } else if (!line.empty() || !is_life_105) {
      read_drawn_row(row, left, sink);
      ++left.y;
    }
  }
}

inline void read_coordinates(LineReader& lines, PatternSink& sink) {
  for (std::string_view line; lines.next(line);) {
    line = trimmed(line);
    if (!line.empty() && !read_comment(line, sink)) sink.live_run(require_point(line), 1);
  }
}

}  // namespace lab2
