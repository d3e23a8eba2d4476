// Rules and their tori, as Golly spells them: B3/S23:T30,20.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "board.hpp"
#include "checker/checker.hpp"
#include "text.hpp"

namespace lab2 {

using hpclab::checker::BadInput;

// Bit n is set if a cell with n live neighbours is alive in the next generation.
struct Rule {
  unsigned birth = 0;
  unsigned survival = 0;

  bool operator==(const Rule&) const = default;
};

inline constexpr Rule conway{0b1000, 0b1100};
inline constexpr Rule high_life{0b1001000, 0b1100};

inline std::string name_of(Rule rule) {
  const auto digits = [](unsigned mask) {
    std::string text;
    for (char count = 0; count <= 8; ++count) {
      if ((mask >> count & 1) != 0) text += static_cast<char>('0' + count);
    }
    return text;
  };
  return "B" + digits(rule.birth) + "/S" + digits(rule.survival);
}

// Two lists of counts. Without a letter to tell them apart, survival comes first.
inline std::optional<Rule> read_counts(std::string_view text) {
  if (text.empty() || !has_any_of(text, "bs/")) return std::nullopt;
  std::size_t split = text.find_first_of("/_");
  const bool has_separator = split != std::string_view::npos;
  if (!has_separator) split = std::min(text.find_first_of("bs", 1), text.size());
  std::string_view survival = text.substr(0, split);
  std::string_view birth = text.substr(has_separator ? split + 1 : split);
  if (survival.starts_with('b') || birth.starts_with('s')) std::swap(survival, birth);
  if (survival.starts_with('s')) survival.remove_prefix(1);
  if (birth.starts_with('b')) birth.remove_prefix(1);
  if (!is_made_of(birth, "012345678") || !is_made_of(survival, "012345678")) return std::nullopt;
  Rule rule;
  for (const char digit : birth) rule.birth |= 1U << (digit - '0');
  for (const char digit : survival) rule.survival |= 1U << (digit - '0');
  return rule;
}

inline bool has_more_states(const std::string& name) {
  const std::size_t states = name.find('g');  // g3b2s is B2/S/3
  return std::ranges::count(name, '/') == 2 || name.ends_with("history") ||
         name.ends_with("super") || name == "wireworld" || name == "briansbrain" ||
         name == "starwars" || (states == 0 && is_made_of(name, "gbs0123456789"));
}

inline std::string why_refused(const std::string& name) {
  if (has_more_states(name)) return "has more than two states, and a cell here is dead or alive";
  if ((name.ends_with('v') || name.ends_with('h')) && read_counts({name.begin(), name.end() - 1})) {
    return std::string("has the ") + (name.ends_with('v') ? "von Neumann" : "hexagonal") +
           " neighbourhood, and a cell here has 8 neighbours";
  }
  if (name.starts_with('r') && name.find(",c") != std::string::npos) {
    return "is a Larger than Life rule, and a cell here has 8 neighbours";
  }
  std::string counts = name;
  std::erase_if(counts, [](char letter) { return has_any_of("-cekainyqjrtwz", {&letter, 1}); });
  if (name.starts_with("map") || (has_any_of(counts, "12345678") && read_counts(counts))) {
    return "is not totalistic: it asks where the neighbours are, and only their number counts here";
  }
  return "is unknown here. Give Life, HighLife, or the counts from 0 to 8 for birth and survival, "
         "as in B3/S23";
}

// Leaves out what follows a colon.
inline Rule parse_rule(std::string_view text) {
  text = trimmed(text.substr(0, text.find(':')));
  const std::string name = folded(text);
  if (name == "life" || name == "conway" || name == "conway'slife") return conway;
  if (name == "highlife") return high_life;
  if (const std::optional<Rule> rule = read_counts(name)) return *rule;
  throw BadInput("the rule " + quote(text) + " " + why_refused(name));
}

inline Size checked_size(Size size) {
  if (size.width == 0 || size.height == 0) {
    throw BadInput("a board of " + size.text() + " has no cells. Each side is at least 1");
  }
  if (!is_within_limits(size)) {
    throw BadInput("a board of " + size.text() + " is above " + size_limits);
  }
  return size;
}

// Two sides with `separator` between them, or the one side of a square.
inline Size parse_sides(const std::string& text, char separator) {
  const std::size_t split = text.find(separator);
  const std::uint64_t width = hpclab::checker::parse_count(text.substr(0, split), longest_side);
  if (split == std::string::npos) return checked_size({width, width});
  return checked_size({width, hpclab::checker::parse_count(text.substr(split + 1), longest_side)});
}

// The torus that follows a rule's colon, if there is one.
inline std::optional<Size> parse_torus(std::string_view rule) {
  const std::size_t colon = rule.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string grid = folded(rule.substr(colon + 1));
  const auto refusal = [&](const std::string& kind) {
    return BadInput("the grid " + quote(rule.substr(colon)) + " is " + kind +
                    ", and the board here is a plain torus, such as :T30,20");
  };
  if (grid.starts_with('p')) throw refusal("a bounded plane");
  if (grid.starts_with('k')) throw refusal("a Klein bottle");
  if (grid.starts_with('c')) throw refusal("a cross-surface");
  if (grid.starts_with('s')) throw refusal("a sphere");
  if (!grid.starts_with('t')) throw refusal("unknown");
  if (has_any_of(grid, "+-")) throw refusal("a shifted torus");
  if (grid.starts_with("t0,") || grid.ends_with(",0")) throw refusal("an endless tube");
  return parse_sides(grid.substr(1), ',');
}

}  // namespace lab2
