// Turns UBSan's report into a sentence. The toolchain turns on only the checks that find real bugs.

#include <cctype>
#include <string>
#include <string_view>

#include "sanitizer/finding.hpp"

// g++ installs no header for these.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __ubsan_get_current_report_data(const char** kind, const char** message,
                                                const char** file, unsigned* line, unsigned* column,
                                                char** address);
extern "C" void __ubsan_on_report();
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace hpclab::sanitizer {
namespace {

std::string describe_undefined(std::string_view kind, std::string message) {
  message.front() = static_cast<char>(std::tolower(message.front()));
  if (kind == "missing-return") return "starts a function that ended without returning its value";
  if (kind == "signed-integer-overflow") {
    const std::size_t colon = message.find(": ");
    return "overflowed a signed integer: " +
           message.substr(colon == std::string::npos ? 0 : colon + 2);
  }
  if (kind == "misaligned-pointer-use") {
    return "used a misaligned pointer" + message.substr(message.find(" for type"));
  }
  if (kind == "out-of-bounds-index") return "went outside an array: " + message;
  return "did something undefined: " + message;
}

}  // namespace
}  // namespace hpclab::sanitizer

void __ubsan_on_report() {
  const char* kind = nullptr;
  const char* message = nullptr;
  const char* file = nullptr;
  unsigned line = 0;
  unsigned column = 0;
  char* address = nullptr;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  hpclab::sanitizer::accuse(hpclab::sanitizer::describe_undefined(kind, message));
  hpclab::sanitizer::stop();
}
