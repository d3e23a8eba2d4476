// One case of the lab, from its options. docs/patterns.md describes them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "board.hpp"
#include "checker/checker.hpp"
#include "checker/words.hpp"
#include "pattern_file.hpp"
#include "rule.hpp"
#include "starts.hpp"

namespace lab2 {

inline constexpr std::uint64_t most_generations = 1'000'000;

enum class Output { none, rle, png, gif };

struct Setup {
  Size size;
  std::uint64_t generations = 0;
  Rule rule = conway;
  Output output = Output::none;

  std::string pattern_name;
  std::optional<PatternFile> file;
  Start start = Start::random;  // without a file
  std::uint64_t seed = 0;

  Board first_board() const {
    return file ? file->centred_on(size) : starting_board(start, size, seed);
  }

  // How many boards the driver hands back.
  std::uint64_t frames() const {
    constexpr std::uint64_t most_frames = 200;
    constexpr std::uint64_t most_bytes = std::uint64_t{1} << 27;
    if (output != Output::gif) return 1;
    std::uint64_t count = std::clamp<std::uint64_t>(generations, 1, most_frames);
    while (count > 1 && count * size.cells() > most_bytes) --count;
    return count;
  }

  std::string label() const {
    return size.text() + " " + pattern_name + (rule == conway ? "" : ", " + name_of(rule)) + ", " +
           hpclab::checker::counted(generations, "generation");
  }
};

inline Size parse_size(const std::string& text) {
  constexpr std::string_view times = "\xC3\x97";  // the multiplication sign
  std::string sides = folded(text);
  if (const std::size_t sign = sides.find(times); sign != std::string::npos) {
    sides.replace(sign, times.size(), "x");
  }
  if (sides.empty() || sides.starts_with('x') || sides.ends_with('x') ||
      std::ranges::count(sides, 'x') > 1 || has_any_of(sides, ",*")) {
    throw BadInput(quote(text) + " is not a width and a height such as 640x480");
  }
  return parse_sides(sides, 'x');
}

inline Output parse_output(const std::string& file) {
  const std::string extension = folded(std::filesystem::path(file).extension().string());
  if (extension == ".rle") return Output::rle;
  if (extension == ".png") return Output::png;
  if (extension == ".gif") return Output::gif;
  throw BadInput("the file's name must end in .rle, .png or .gif, unlike '" + file + "'");
}

// Nothing travels faster than a cell a generation, so with that margin the torus is as good as an
// endless plane. A long run gets the widest margin that can be afforded.
inline Size board_around(Size pattern, std::uint64_t generations) {
  constexpr std::uint64_t affordable_cells = std::uint64_t{1} << 26;
  constexpr std::uint64_t affordable_updates = std::uint64_t{1} << 35;
  constexpr std::uint64_t least_margin = 8;
  const auto with = [&](std::uint64_t margin) {
    return Size{std::min(pattern.width + 2 * margin, longest_side),
                std::min(pattern.height + 2 * margin, longest_side)};
  };
  const std::uint64_t cells = std::min(affordable_cells, affordable_updates / (generations + 1));
  std::uint64_t margin = least_margin;
  while (margin < generations && with(margin + 1).cells() <= cells) ++margin;
  return checked_size(with(margin));
}

// Puts the option's name before a complaint about its value.
template <typename Parse>
auto parse_option(const std::string& name, const std::optional<std::string>& value, Parse parse)
    -> std::optional<decltype(parse(*value))> {
  if (!value) return std::nullopt;
  if (value->empty()) throw BadInput("--" + name + " needs a value");
  try {
    return parse(*value);
  } catch (const BadInput& cause) {
    throw BadInput("--" + name + ": " + cause.what());
  }
}

inline Choices read_choices(hpclab::checker::Options& options) {
  const std::optional<std::string> rule = options.take("rule");
  const Choices given{parse_option("rule", rule, parse_rule),
                      parse_option("size", options.take("size"), parse_size)};
  const std::optional<Size> torus = parse_option("rule", rule, parse_torus).value_or(std::nullopt);
  if (torus && given.size && torus != given.size) {
    throw BadInput("--rule names a torus of " + torus->text() + ", but --size is " +
                   given.size->text());
  }
  return {given.rule, torus ? torus : given.size};
}

inline Setup read_setup(hpclab::checker::Options& options, std::uint64_t seed) {
  const auto parse_generations = [](const std::string& text) {
    return hpclab::checker::parse_count(text, most_generations);
  };
  Setup setup{.seed = seed};
  setup.generations =
      parse_option("generations", options.take("generations"), parse_generations).value_or(32);
  setup.output =
      parse_option("output", options.peek("output"), parse_output).value_or(Output::none);
  Choices choices = read_choices(options);
  const std::optional<std::string> pattern = options.take("pattern");
  if (const std::optional<std::string> input = options.take("input")) {
    if (pattern) throw BadInput("give --pattern or --input, not both");
    if (input->empty()) throw BadInput("--input needs a value");
    setup.pattern_name = std::filesystem::path(*input).filename();
    choices =
        setup.file.emplace(*input, hpclab::checker::read_text_file(*input), choices).choices();
    if (!choices.size) choices.size = board_around(setup.file->extent(), setup.generations);
  } else {
    setup.pattern_name = pattern.value_or("random");
    setup.start = parse_start(setup.pattern_name);
  }
  setup.size = choices.size.value_or(Size{1024, 1024});
  setup.rule = choices.rule.value_or(conway);
  return setup;
}

}  // namespace lab2
