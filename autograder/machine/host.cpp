#include "machine/host.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "support/files.hpp"
#include "support/text.hpp"

namespace hpclab {
namespace {

// What follows `key` on the first line that starts with it. Empty if there is no such file or line.
std::string value_in(const fs::path& file, std::string_view key = {}) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with(key)) return trim(replace_all(line.substr(key.size()), ":", " "));
  }
  return {};
}

// This process's control group, and those above it.
std::vector<fs::path> control_groups() {
  std::vector<fs::path> groups{"/sys/fs/cgroup"};
  for (const fs::path& part : fs::path(value_in("/proc/self/cgroup", "0::")).relative_path()) {
    groups.push_back(groups.back() / part);
  }
  return groups;
}

}  // namespace

std::string cpu_name() {
  const std::string name = value_in("/proc/cpuinfo", "model name");
  return name.empty() || name == "unknown" ? "unnamed CPU" : name;
}

std::string cpu_features() {
  return value_in("/proc/cpuinfo", "flags") + value_in("/proc/cpuinfo", "Features");  // x86, Arm
}

unsigned usable_cores() {
  cpu_set_t allowed;
  sched_getaffinity(0, sizeof(allowed), &allowed);
  std::set<std::string> cores;
  for (std::size_t cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (!CPU_ISSET(cpu, &allowed)) continue;
    const std::string siblings =
        value_in(fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", cpu));
    cores.insert(siblings.empty() ? std::to_string(cpu) : siblings);
  }
  auto count = static_cast<double>(cores.size());
  for (const fs::path& group : control_groups()) {
    const Words quota = split(value_in(group / "cpu.max"), ' ');
    if (const auto time = parse_number(quota.front())) {
      count = std::min(count, *time / parse_number(quota.back()).value_or(1));
    }
  }
  return static_cast<unsigned>(std::max(count, 1.0));
}

std::uint64_t available_memory() {
  const std::string kibibytes = split(value_in("/proc/meminfo", "MemAvailable"), ' ').front();
  double bytes = parse_number(kibibytes).value_or(0) * 1024;
  for (const fs::path& group : control_groups()) {
    bytes = std::min(bytes, parse_number(value_in(group / "memory.max")).value_or(bytes));
  }
  return static_cast<std::uint64_t>(bytes);
}

std::uint64_t available_scratch_space() { return fs::space(fs::temp_directory_path()).available; }

std::string address_space_rules() {
  Words rules{value_in("/proc/version"), value_in("/proc/sys/vm/overcommit_memory")};
  for (const char* limit : {"Max address space", "Max data size", "Max stack size"}) {
    rules.push_back(value_in("/proc/self/limits", limit));
  }
  return join(rules, "\n");
}

}  // namespace hpclab
