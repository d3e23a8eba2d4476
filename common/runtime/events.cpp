#include "runtime/events.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdint>
#include <cstdio>

#include "runtime/ranks.hpp"

namespace hpclab {
namespace {

int event_file = -1;
int bulk_file = -1;
std::FILE* request_file = nullptr;
std::array<std::atomic<std::size_t>, event_names.size()> event_counts;

// Runs before the student's static objects are made. From here on their standard input is empty,
// and their standard output joins standard error.
[[gnu::constructor(101)]] void take_standard_streams() {
  request_file = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "r");
  event_file = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  current_stack();  // the first backtrace loads a library, which a signal handler must not do
}

// One event. It is shorter than PIPE_BUF, so lines from several threads do not mix.
class Line {
 public:
  void add(std::string_view text) {
    const std::size_t count = std::min(text.size(), bytes_.size() - 1 - size_);
    std::replace_copy(text.begin(), text.begin() + count, bytes_.begin() + size_, '\n', ' ');
    size_ += count;
  }

  void add(std::uintptr_t number, int base) {
    std::array<char, 24> digits{};
    add({digits.data(), std::to_chars(digits.begin(), digits.end(), number, base).ptr});
  }

  void send(int file) {
    bytes_[size_++] = '\n';
    if (write(file, bytes_.data(), size_) < 0) _exit(1);  // nobody is listening any more
  }

 private:
  std::array<char, 2048> bytes_{};
  std::size_t size_ = 0;
};

}  // namespace

void emit(EventKind kind, std::string_view text, const Stack& stack) {
  const auto index = static_cast<std::size_t>(kind);
  if (kind != EventKind::time && ++event_counts[index] > most_events_of_a_kind) return;
  Line line;
  line.add(event_prefix);
  line.add(event_names[index]);
  line.add("\t");
  line.add(static_cast<std::uintptr_t>(ranks::own()), 10);
  line.add("\t");
  for (std::size_t i = 0; i < stack.size; ++i) {
    if (i > 0) line.add(",");
    line.add(reinterpret_cast<std::uintptr_t>(stack.frames[i]), 16);
  }
  line.add("\t");
  line.add(text);
  line.send(is_bulk(kind) && bulk_file >= 0 ? bulk_file : event_file);
}

void open_bulk_events(const std::string& data_folder) {
  const std::string path = data_folder + "/" + std::string(bulk_event_file);
  bulk_file = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
}

void reset_event_counts() {
  for (std::atomic<std::size_t>& count : event_counts) count = 0;
}

std::string_view read_request() {
  static std::array<char, 4096> line;
  return std::fgets(line.data(), line.size(), request_file) != nullptr ? line.data() : "";
}

}  // namespace hpclab
