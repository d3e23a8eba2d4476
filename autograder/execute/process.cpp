#include "execute/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>

#include "execute/interrupt.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

using Clock = std::chrono::steady_clock;

void require(bool worked, int error) {
  if (!worked) throw MachineError(fmt::format("cannot start a process: {}", std::strerror(error)));
}

// Each of these keeps one end, and returns the child's. A write to a socket needs no SIGPIPE.
Descriptor open_socket(Descriptor& own_end) {
  std::array<int, 2> ends{};
  const bool opened = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
  require(opened, errno);
  own_end = Descriptor(ends[0]);
  return Descriptor(ends[1]);
}

Descriptor open_pipe(Descriptor& own_end) {
  std::array<int, 2> ends{};
  const bool opened = pipe2(ends.data(), O_CLOEXEC) == 0;
  require(opened, errno);
  own_end = Descriptor(ends[0]);
  return Descriptor(ends[1]);
}

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// The guard gets a session of its own, so that Ctrl-C reaches hpclab alone.
pid_t spawn_guard(const Command& command, const std::array<Descriptor, 4>& descriptors) {
  Words words{guard_program(), std::to_string(command.limits.memory_bytes),
              std::to_string(command.limits.disk_bytes), std::to_string(command.limits.processes)};
  append(words, command.words);
  Words variables = command.environment.value_or(Words{});

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int number = 0;
  for (const Descriptor& descriptor : descriptors) {
    posix_spawn_file_actions_adddup2(&actions, descriptor.number(), number++);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, number);
  posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  // Until its exec, another thread's child holds every open file, and a program that is open for
  // writing cannot be run. posix_spawn returns only after that exec.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  pid_t guard = 0;
  const int error =
      posix_spawn(&guard, words[0].c_str(), &actions, &attributes, pointers_to(words).data(),
                  command.environment ? pointers_to(variables).data() : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  require(error == 0, error);
  return guard;
}

// Closes the descriptor at its end.
std::string read_some(Descriptor& from) {
  std::string bytes(1 << 16, '\0');
  const ssize_t count = read(from.number(), bytes.data(), bytes.size());
  if (count <= 0) from = {};
  bytes.resize(count <= 0 ? 0 : static_cast<std::size_t>(count));
  return bytes;
}

}  // namespace

std::string Outcome::describe() const {
  // A shell, and the sandbox, report a signal as 128 plus its number.
  const int signal = ending == Ending::signalled ? code : code - 128;
  switch (signal == SIGXFSZ ? Ending::disk : ending) {
    case Ending::time:
      return fmt::format("was still running after {:.0f} s.", limits.seconds);
    case Ending::output:
      return fmt::format("printed more than {}. Is a print left in a loop?",
                         format_bytes(limits.output_bytes));
    case Ending::memory:
      return fmt::format("took more than {} of memory.", format_bytes(limits.memory_bytes));
    case Ending::disk:
      return fmt::format("wrote more than {} to files.", format_bytes(limits.disk_bytes));
    case Ending::processes:
      return fmt::format("started more than {} processes.", limits.processes);
    default:
      if (signal <= 0 || signal > SIGSYS) return fmt::format("exited with status {}.", code);
      return fmt::format("was ended by a signal ({}).", strsignal(signal));
  }
}

Process::Process(const Command& command) : outcome_{.limits = command.limits} {
  guard_ = spawn_guard(command,
                       {open_socket(in_), open_pipe(out_), open_pipe(err_), open_socket(control_)});
  restart_clock(command.limits.seconds);
}

Process::~Process() {
  control_ = {};
  waitpid(guard_, nullptr, 0);
}

void Process::send(std::string_view text) const {
  ::send(in_.number(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

void Process::restart_clock(double seconds) {
  outcome_.limits.seconds = seconds;
  deadline_ = Clock::now() + std::chrono::milliseconds(static_cast<std::int64_t>(seconds * 1e3));
}

std::optional<std::string> Process::read_line() {
  constexpr std::uint64_t most_bytes = 1 << 24;
  std::size_t end = 0;
  while ((end = outcome_.out.find('\n')) == std::string::npos) {
    if (!pump()) return std::nullopt;
  }
  out_bytes_ += end + 1;
  if (out_bytes_ > most_bytes) stop(Ending::output);
  if (passed_limit_) return std::nullopt;
  std::string line = outcome_.out.substr(0, end);
  outcome_.out.erase(0, end + 1);
  return line;
}

std::string Process::take_errors() {
  out_bytes_ = 0;
  return std::exchange(outcome_.err, {});
}

Outcome Process::finish() {
  in_ = {};
  while (pump()) {
  }
  if (passed_limit_) outcome_.ending = *passed_limit_;
  return outcome_;
}

void Process::stop(Ending limit) {
  if (!passed_limit_) passed_limit_ = limit;
  shutdown(control_.number(), SHUT_WR);
}

// Waits for one thing to happen. False once nothing more can.
bool Process::pump() {
  if (!out_.is_open() && !err_.is_open() && !control_.is_open()) return false;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now()).count();
  if (left <= 0 && control_.is_open()) stop(Ending::time);
  std::array<pollfd, 4> waits{{{interrupt_descriptor(), POLLIN, 0},
                               {out_.number(), POLLIN, 0},
                               {err_.number(), POLLIN, 0},
                               {control_.number(), POLLIN, 0}}};
  poll(waits.data(), waits.size(), left <= 0 ? -1 : static_cast<int>(std::min(left, 60'000L)));
  if (waits[0].revents != 0) throw Interrupted();
  const std::string out = waits[1].revents != 0 ? read_some(out_) : "";
  const std::string err = waits[2].revents != 0 ? read_some(err_) : "";
  if (passed_limit_ != Ending::output) {
    outcome_.out += out;
    outcome_.err += err;
  }
  if (std::max(outcome_.out.size(), outcome_.err.size()) > outcome_.limits.output_bytes) {
    stop(Ending::output);
  }
  if (waits[3].revents != 0) {
    GuardReport report{Ending::signalled, SIGKILL};
    read_some(control_).copy(reinterpret_cast<char*>(&report), sizeof(report));
    control_ = {};
    outcome_.ending = report.ending;
    outcome_.code = report.code;
  }
  return true;
}

Outcome run(const Command& command, std::string_view input) {
  Process process(command);
  process.send(input);
  return process.finish();
}

std::string output_of(const Command& command) {
  const Outcome outcome = run(command);
  if (outcome.succeeded()) return outcome.out;
  throw MachineError(trim(fmt::format("{} {}\n{}", fs::path(command.words[0]).filename().string(),
                                      outcome.describe(), outcome.err)));
}

}  // namespace hpclab
