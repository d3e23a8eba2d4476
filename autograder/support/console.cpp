#include "support/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>
#include <mutex>

#include "support/files.hpp"

namespace hpclab {
namespace {

std::recursive_mutex console_mutex;

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

}  // namespace

std::string paint(Colour colour, std::string_view text) {
  if (!is_terminal(STDOUT_FILENO) || !environment("NO_COLOR").empty()) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", static_cast<int>(colour), text);
}

void show_progress(std::string_view text) {
  const std::scoped_lock lock(console_mutex);
  // Wrapping is off meanwhile, since only the cursor's own line can be cleared.
  if (is_terminal(STDERR_FILENO)) std::cerr << fmt::format("\r\033[K\033[?7l{}\033[?7h", text);
}

void print(std::string_view line) {
  const std::scoped_lock lock(console_mutex);
  show_progress("");
  std::cout << line << '\n' << std::flush;
}

}  // namespace hpclab
