// A user's input file, line by line, whichever system saved it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>

#include "checker/checker.hpp"

namespace hpclab::checker {

inline constexpr std::uintmax_t most_file_mib = 256;

// The file's text, without its BOM.
inline std::string read_text_file(const std::string& name) {
  // Opening a pipe would wait for its writer.
  if (!std::filesystem::is_regular_file(name)) throw BadInput("cannot read " + name);
  const std::uintmax_t bytes = std::filesystem::file_size(name);
  if (bytes > most_file_mib << 20) {
    throw BadInput(name + " is above " + std::to_string(most_file_mib) + " MiB");
  }
  std::string text(bytes, ' ');
  std::ifstream file(name, std::ios::binary);
  if (!file.read(text.data(), static_cast<std::streamsize>(bytes))) {
    throw BadInput("cannot read " + name);
  }
  if (text.find('\0') != std::string::npos) throw BadInput(name + " is not UTF-8 text");
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

// A place in a text, which must outlive it. A copy goes on from the same place.
class LineReader {
 public:
  LineReader(std::string file_name, std::string_view text)
      : file_name_(std::move(file_name)), rest_(text) {}

  // Like std::getline, for any kind of line end.
  bool next(std::string_view& line) {
    if (rest_.empty()) return false;
    const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
    line = {rest_.begin(), std::ranges::find_if(rest_, ends_line)};
    rest_.remove_prefix(line.size());
    if (rest_.starts_with("\r\r\n")) rest_.remove_prefix(1);  // converted for Windows twice
    if (rest_.starts_with("\r\n")) rest_.remove_prefix(1);
    if (!rest_.empty()) rest_.remove_prefix(1);
    ++number_;
    return true;
  }

  // A mistake in the line that was read last.
  BadInput mistake(const std::string& text) const {
    const std::size_t number = std::max<std::size_t>(number_, 1);
    return BadInput{file_name_ + ":" + std::to_string(number) + ": " + text};
  }

 private:
  std::string file_name_;
  std::string_view rest_;
  std::size_t number_ = 0;
};

}  // namespace hpclab::checker
