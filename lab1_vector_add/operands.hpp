// The checker's own copy of a and b: drawn from a seed, or read from the user's file.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "checker/checker.hpp"
#include "checker/text_file.hpp"

namespace lab1 {

struct Pair {
  float a;
  float b;
};

// Odd multiples of 1/16 below 8192: never zero, too long for half precision, and their sums are
// exact in a float.
inline Pair random_pair(std::uint64_t seed, std::uint64_t index) {
  const std::uint64_t bits = hpclab::checker::random_bits(seed, index);
  const auto value = [](std::uint64_t word) {
    return static_cast<float>(static_cast<int>((word & 0x3FFFF) | 1) - 0x20000) / 16;
  };
  return {value(bits), value(bits >> 32)};
}

inline std::optional<float> parse_number(std::string_view field) {
  if (field.starts_with('+')) field.remove_prefix(1);
  float value = 0;
  const auto [end, error] = std::from_chars(field.begin(), field.end(), value);
  if (error != std::errc() || end != field.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

// A spreadsheet's errors, such as #N/A and #DIV/0!, start no comment.
inline std::string without_comment(std::string line) {
  const std::size_t start = line.find('#');
  if (start != std::string::npos) {
    const std::string word = line.substr(start, line.find_first_of(" \t,;\"", start) - start);
    if (word != "#N/A" && !word.ends_with('!') && !word.ends_with('?')) line.erase(start);
  }
  return line.erase(line.find_last_not_of(" \t") + 1);
}

// Beside a semicolon or a tab, a comma is the decimal mark, as spreadsheets in much of the world
// write it.
inline bool has_decimal_comma(const std::string& line) {
  return line.find_first_of(";\t") != std::string::npos && line.find(',') != std::string::npos;
}

// Spaces, tabs, commas and semicolons all separate.
inline std::vector<std::string> split_fields(std::string line) {
  const bool decimal_comma = has_decimal_comma(line);
  for (char& letter : line) {
    if (letter == ',') letter = decimal_comma ? '.' : ' ';
    if (letter == ';' || letter == '"') letter = ' ';
  }
  std::istringstream words(line);
  std::vector<std::string> fields;
  for (std::string field; words >> field;) fields.push_back(field);
  return fields;
}

// A damaged row is no title: it ends in a number that stands in a column of its own.
inline bool is_title(const std::string& line, const std::vector<std::string>& fields) {
  const bool has_columns = fields.size() == 2 || line.find_first_of(",;\t") != std::string::npos;
  return fields[0].find_first_of("+-.0123456789") != 0 &&
         !(has_columns && parse_number(fields.back()));
}

// Two numbers a line. Titles and a header may come first.
inline std::vector<Pair> read_pairs(const std::string& name) {
  using hpclab::checker::BadInput;
  const std::string text = hpclab::checker::read_text_file(name);
  hpclab::checker::LineReader lines(name, text);
  std::vector<Pair> pairs;
  bool has_commas = false;
  bool has_points = false;
  for (std::string_view whole_line; lines.next(whole_line);) {
    const std::string line = without_comment(std::string(whole_line));
    const std::vector<std::string> fields = split_fields(line);
    if (fields.empty() || (pairs.empty() && is_title(line, fields))) continue;
    has_commas = has_commas || has_decimal_comma(line);
    has_points = has_points || line.find('.') != std::string::npos;
    if (has_commas && has_points) {
      throw lines.mistake(
          "the numbers have both commas and points. Leave out the thousands' marks");
    }
    const std::optional<float> a = parse_number(fields.front());
    const std::optional<float> b = parse_number(fields.back());
    if (fields.size() != 2 || !a || !b) {
      throw lines.mistake("expected two finite numbers, such as `1.5, -2`");
    }
    pairs.push_back({*a, *b});
  }
  if (pairs.empty()) throw BadInput(name + " has no line with two numbers");
  return pairs;
}

}  // namespace lab1
