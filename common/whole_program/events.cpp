// For an emulated program with its own main(): prints the findings, since no grader listens.

#include "runtime/events.hpp"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <string>

#include "emulator/call.hpp"
#include "emulator/regions.hpp"

namespace hpclab {
namespace {

int exit_status = 0;

// Only the program's own files have line tables, and the headers that they include.
std::string place_of(const Stack& stack) {
  std::ostringstream command;
  command << "addr2line --inlines --exe=/proc/" << getpid() << "/exe 0";
  for (std::size_t i = 0; i < stack.size; ++i) command << ' ' << stack.frames[i];
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> listing(popen(command.str().c_str(), "r"),
                                                                pclose);
  std::array<char, 4096> buffer{};
  while (listing && std::fgets(buffer.data(), buffer.size(), listing.get()) != nullptr) {
    const std::string line = buffer.data();
    const std::size_t colon = line.rfind(':');
    const int number = std::atoi(&line[colon + 1]);
    if (number == 0 || line.find("/include/c++/") != std::string::npos ||
        line.find("/cuda_include/") != std::string::npos) {
      continue;
    }
    const std::size_t name = line.rfind('/', colon) + 1;
    return line.substr(name, colon - name) + ":" + std::to_string(number);
  }
  return "The program";
}

void report_leaks() {
  for (const emulator::Region* region : emulator::allocations()) {
    if (region->made_at.size == 0 || region->space == emulator::Space::registered) continue;
    emit(EventKind::warning,
         "allocates " + std::to_string(region->bytes) + " bytes that are never freed.",
         region->made_at);
  }
}

void finish(int status, void* /*data*/) {
  // A program that gives up, or whose kernel has failed, is not expected to tidy up.
  if (status == 0 && emulator::lasting_error() == cudaSuccess) report_leaks();
  std::fflush(nullptr);
  if (exit_status != 0) _exit(exit_status);
}

// The first to be registered runs last, after the static objects that may still free something.
[[gnu::constructor(101)]] void start() { on_exit(finish, nullptr); }

}  // namespace

void emit(EventKind kind, std::string_view text, const Stack& stack) {
  constexpr int most_findings = 10;
  static int findings = 0;
  if (kind == EventKind::fault && exit_status == 0) exit_status = 1;
  if (kind == EventKind::refused) exit_status = cannot_emulate;
  if (kind != EventKind::detail) ++findings;
  if (findings > most_findings && kind != EventKind::refused) return;
  std::string line(kind == EventKind::warning ? warning_prefix : "hpclab: error: ");
  if (kind == EventKind::detail) line = "  ";
  if (stack.size > 0) line += place_of(stack) + (kind == EventKind::refused ? ": " : " ");
  if (kind == EventKind::refused) line += not_emulated;
  std::fflush(stdout);
  std::fprintf(stderr, "%s%s\n", line.c_str(), std::string(text).c_str());
}

}  // namespace hpclab
