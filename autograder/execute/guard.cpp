// hpclab-guard MEMORY_BYTES DISK_BYTES PROCESSES COMMAND...
//
// Runs a command within limits (0 is none), and leaves none of its descendants behind: not when it
// exits, and not when the grader closes the control socket or is killed. The disk limit is for the
// current folder.

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "execute/ending.hpp"
#include "support/descriptor.hpp"

namespace hpclab {
namespace {

namespace fs = std::filesystem;

struct Bounds {
  std::uint64_t memory_bytes;
  std::uint64_t disk_bytes;
  std::uint64_t processes;
};

struct Task {
  pid_t id = 0;
  unsigned long resident_pages = 0;
};

// Streams would take most of the guard's time, which reads a file for every process at every look.
std::array<char, 1024> read_start(const std::string& file) {
  std::array<char, 1024> text{};
  const Descriptor descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (read(descriptor.number(), text.data(), text.size() - 1) < 0) text.front() = '\0';
  return text;
}

unsigned long threads_of_the_machine() {
  unsigned long threads = 0;
  std::sscanf(read_start("/proc/loadavg").data(), "%*s %*s %*s %*u/%lu", &threads);
  return threads;
}

// Every process, by its parent. In stat, proc(5) gives the parent as field 4 and the pages as 24.
std::multimap<pid_t, Task> all_tasks() {
  std::multimap<pid_t, Task> tasks;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator("/proc", ignored)) {
    Task task{std::atoi(entry.path().filename().c_str())};
    if (task.id == 0) continue;
    const auto stat = read_start(entry.path().native() + "/stat");
    const char* after_name = std::strrchr(stat.data(), ')');
    pid_t parent = 0;
    if (after_name != nullptr &&
        std::sscanf(after_name,
                    ") %*s %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s "
                    "%*s %*s %lu",
                    &parent, &task.resident_pages) == 2) {
      tasks.emplace(parent, task);
    }
  }
  return tasks;
}

std::vector<Task> descendants() {
  std::multimap<pid_t, Task> tasks = all_tasks();
  std::vector<Task> found{{.id = getpid()}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    while (const auto child = tasks.extract(found[i].id)) found.push_back(child.mapped());
  }
  found.erase(found.begin());
  return found;
}

std::uint64_t folder_bytes() {
  constexpr std::uint64_t least_bytes = 4096;  // so that endless empty files count too
  std::uint64_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(".", error); entry != end(entry);
       entry.increment(error)) {
    const bool is_file = fs::is_regular_file(entry->symlink_status(error));
    const std::uint64_t size = is_file ? entry->file_size(error) : 0;
    if (!error) bytes += std::max(size, least_bytes);
  }
  return bytes;
}

std::optional<Ending> passed_limit(const Bounds& bounds) {
  if (bounds.processes == 0) return std::nullopt;
  const std::vector<Task> tasks = descendants();
  if (tasks.size() > bounds.processes) return Ending::processes;
  std::uint64_t pages = 0;
  for (const Task& task : tasks) pages += task.resident_pages;
  if (pages * static_cast<std::uint64_t>(getpagesize()) > bounds.memory_bytes) {
    return Ending::memory;
  }
  if (folder_bytes() > bounds.disk_bytes) return Ending::disk;
  return std::nullopt;
}

void lower_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_cur);
  setrlimit(resource, &limit);
}

[[noreturn]] void become(char** command, const Bounds& bounds) {
  close(guard_control_descriptor);
  setpgid(0, 0);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  lower_limit(RLIMIT_CORE, 0);
  if (bounds.processes > 0) {
    // These two hold between the guard's looks. The kernel counts all of the user's threads.
    const rlim_t more_threads = 1024 + 16 * static_cast<rlim_t>(sysconf(_SC_NPROCESSORS_ONLN));
    lower_limit(RLIMIT_NPROC, threads_of_the_machine() + more_threads);
    lower_limit(RLIMIT_FSIZE, bounds.disk_bytes + 1);
  }
  execvp(command[0], command);
  std::perror(command[0]);
  _exit(127);
}

GuardReport watch(pid_t child, int child_signals, const Bounds& bounds) {
  constexpr int look_every_ms = 100;
  std::array<pollfd, 2> waits{{{guard_control_descriptor, POLLIN, 0}, {child_signals, POLLIN, 0}}};
  while (true) {
    poll(waits.data(), waits.size(), look_every_ms);
    if (waits[0].revents != 0) return {Ending::signalled, SIGKILL};
    if (const std::optional<Ending> limit = passed_limit(bounds)) return {*limit, 0};
    signalfd_siginfo drained{};
    if (read(child_signals, &drained, sizeof(drained)) < 0) continue;
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended != child) continue;
      return WIFEXITED(status) ? GuardReport{Ending::exited, WEXITSTATUS(status)}
                               : GuardReport{Ending::signalled, WTERMSIG(status)};
    }
  }
}

// Orphans become the guard's children, so having no child means that all are gone.
void end_descendants(pid_t group) {
  kill(-group, SIGKILL);
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended > 0) continue;
    for (const Task& task : descendants()) kill(task.id, SIGKILL);
    usleep(500);
  }
}

}  // namespace
}  // namespace hpclab

int main(int argc, char** argv) {
  using namespace hpclab;
  if (argc < 5) return 2;
  const Bounds bounds{std::stoull(argv[1]), std::stoull(argv[2]), std::stoull(argv[3])};
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  const int child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
  const pid_t child = fork();
  if (child < 0) return 1;
  if (child == 0) become(argv + 4, bounds);
  close(STDIN_FILENO);
  const GuardReport report = watch(child, child_signals, bounds);
  end_descendants(child);
  return write(guard_control_descriptor, &report, sizeof(report)) < 0 ? 1 : 0;
}
