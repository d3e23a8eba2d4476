// Small helpers for reading options and pattern files.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace lab2 {

inline constexpr std::string_view blanks = " \t";

inline bool is_made_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

inline bool has_any_of(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

inline std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

// In lower case and without blanks, so that spellings can be compared.
inline std::string folded(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == ' ' || letter == '\t') continue;
    result += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return result;
}

// The user's text, made fit for a message.
inline std::string quote(std::string_view text) {
  constexpr std::size_t most_letters = 40;
  std::string shown(text.substr(0, most_letters));
  std::ranges::replace_if(
      shown, [](char letter) { return std::isprint(static_cast<unsigned char>(letter)) == 0; },
      '?');
  return "'" + shown + (text.size() > most_letters ? "...'" : "'");
}

}  // namespace lab2
