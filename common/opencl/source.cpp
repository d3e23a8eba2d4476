#include "opencl/source.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string_view>

#include "opencl/status.hpp"

namespace hpclab::opencl {
namespace {

// Ways of reading a file differ in what they make of its last line end.
std::string_view without_last_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

}  // namespace

std::string Source::place(std::size_t line) const {
  if (!file.empty() && line > lines_before) return file + ":" + std::to_string(line - lines_before);
  return "line " + std::to_string(line) + " of the kernel's source";
}

Source source_of(cl_program program) {
  Source source{text_info(
      [&](auto... rest) { return clGetProgramInfo(program, CL_PROGRAM_SOURCE, rest...); })};
  const std::string_view whole = without_last_blanks(source.text);
  for (const auto& entry : std::filesystem::directory_iterator(".")) {
    if (entry.path().extension() != ".cl") continue;
    std::ostringstream stream;
    stream << std::ifstream(entry.path()).rdbuf();
    const std::string content(without_last_blanks(stream.str()));
    if (content.empty() || !whole.ends_with(content)) continue;
    source.file = entry.path().filename();
    source.lines_before = static_cast<std::size_t>(
        std::ranges::count(whole.substr(0, whole.size() - content.size()), '\n'));
  }
  return source;
}

}  // namespace hpclab::opencl
