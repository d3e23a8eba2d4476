// A pattern file in any of the formats: what it asks for, how large it is, and its cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "board.hpp"
#include "plain_readers.hpp"
#include "rle_reader.hpp"
#include "rule.hpp"

namespace lab2 {

enum class Format { rle, bare_rle, drawing, coordinates };

inline std::optional<Format> format_of_line(std::string_view line) {
  if (is_rle_header(line)) return Format::rle;
  if (is_made_of(line, drawing_marks)) return Format::drawing;
  if (parse_point(line)) return Format::coordinates;
  const std::string_view runs = line.substr(0, line.find('!'));
  if (is_made_of(runs, "0123456789bo$.Axy \t") && has_any_of(runs, "bo$")) return Format::bare_rle;
  return std::nullopt;
}

// File names prove nothing: .lif is either of two formats, and .txt is any. So the first line with
// cells decides. Only a header makes it safe to pass over lines that are not understood.
inline Format detect_format(LineReader& lines) {
  std::optional<LineReader> unknown;
  bool names_life = false;
  for (std::string_view line; lines.next(line);) {
    line = trimmed(line);
    if (line.starts_with("[M2]") || line.starts_with("#MCell")) {
      throw BadInput(std::string("this is ") + (line[0] == '[' ? "a Macrocell" : "an MCell") +
                     " file. Open it in Golly, and save it as RLE");
    }
    names_life = names_life || line.starts_with("#Life");
    if (line.empty() || is_comment(line) || line.starts_with('!')) continue;
    const std::optional<Format> format = format_of_line(line);
    if (format && (!unknown || format == Format::rle)) return *format;
    if (!unknown) unknown = lines;
  }
  if (unknown) {
    lines = *unknown;
    throw BadInput("this line is no comment, and no RLE, plaintext, Life 1.05 or Life 1.06");
  }
  if (!names_life) throw BadInput("the file ends, and has no pattern");
  return Format::coordinates;
}

// The rule and the board, as far as they have been chosen.
struct Choices {
  std::optional<Rule> rule;
  std::optional<Size> size;
};

// The first reading of a file.
struct Survey : PatternSink {
  Choices given;  // by options, which win over the file
  Choices chosen;
  Size declared;
  Point corner;  // of the smallest rectangle round the live cells
  Size extent;

  explicit Survey(const Choices& options) : given(options), chosen(options) {}

  void rule(std::string_view text) override {
    if (!given.rule) {
      const Rule named = parse_rule(text);
      if (chosen.rule.value_or(named) != named) {
        throw BadInput("the file names a second rule. Choose one with --rule");
      }
      chosen.rule = named;
    }
    if (!chosen.size) chosen.size = parse_torus(text);
    require_fit();
  }

  void declared_size(Size size) override { declared = size; }

  void live_run(Point first, std::int64_t length) override {
    if (extent.width == 0) corner = first;
    const auto stretch = [](std::int64_t& low, std::uint64_t& span, std::int64_t from,
                            std::int64_t to) {
      const std::int64_t high = std::max(low + static_cast<std::int64_t>(span), to);
      low = std::min(low, from);
      span = static_cast<std::uint64_t>(high - low);
    };
    stretch(corner.x, extent.width, first.x, first.x + length);
    stretch(corner.y, extent.height, first.y, first.y + 1);
    require_fit();
  }

  void require_fit() const {
    if (chosen.size ? chosen.size->holds(extent) : is_within_limits(extent)) return;
    throw BadInput("by this line the pattern is " + extent.text() + ", larger than " +
                   (chosen.size ? "the board of " + chosen.size->text() + ". Give a larger --size"
                                : std::string(size_limits)));
  }
};

// The second reading.
struct Painter : PatternSink {
  Board board;
  Point shift;

  Painter(Size size, Point by) : board(size), shift(by) {}

  void live_run(Point first, std::int64_t length) override {
    board.fill(static_cast<std::uint64_t>(first.x + shift.x),
               static_cast<std::uint64_t>(first.y + shift.y), static_cast<std::uint64_t>(length));
  }
};

class PatternFile {
 public:
  // Throws BadInput, with the line, unless the pattern can be drawn.
  PatternFile(std::string name, std::string text, const Choices& options)
      : name_(std::move(name)), text_(std::move(text)), survey_(options) {
    if (text_.ends_with('\x1A')) text_.pop_back();  // DOS ended its files so
    read(survey_);
  }

  // The options, and for the rest what the file says.
  const Choices& choices() const { return survey_.chosen; }
  Size extent() const { return survey_.extent; }

  Board centred_on(Size size) const {
    // A header's size may be wrong. Where it is possible it counts, so that the empty edges of a
    // saved board keep its cells in their places.
    const auto half = [](std::uint64_t side) { return static_cast<std::int64_t>(side / 2); };
    Point corner = survey_.corner;
    Size frame = survey_.extent;
    const Size from_origin{static_cast<std::uint64_t>(corner.x) + frame.width,
                           static_cast<std::uint64_t>(corner.y) + frame.height};
    if (corner.x >= 0 && corner.y >= 0 && survey_.declared.holds(from_origin) &&
        size.holds(survey_.declared)) {
      corner = {};
      frame = survey_.declared;
    }
    Painter painter(size, {half(size.width) - half(frame.width) - corner.x,
                           half(size.height) - half(frame.height) - corner.y});
    read(painter);
    return std::move(painter.board);
  }

 private:
  void read(PatternSink& sink) const {
    LineReader lines(name_, text_);
    try {
      const Format format = detect_format(lines);
      lines = LineReader(name_, text_);
      if (format == Format::drawing) {
        read_drawing(lines, sink);
      } else if (format == Format::coordinates) {
        read_coordinates(lines, sink);
      } else {
        read_rle(lines, format == Format::rle, sink);
      }
    } catch (const BadInput& cause) {
      throw lines.mistake(cause.what());
    }
  }

  std::string name_;
  std::string text_;
  Survey survey_;
};

}  // namespace lab2
