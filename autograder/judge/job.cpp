#include "judge/job.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "runtime/protocol.hpp"

namespace hpclab {

// The rest of a call's time is for its copies and its other kernels.
std::string Job::kernel_budget() const {
  return fmt::format("{}={}", kernel_seconds_variable, 0.7 * step.call_seconds);
}

std::string Job::repeat_line(const std::string& verb, const Words& options) const {
  Words words{program_invocation_name, verb, lab.number(), step.name};
  append(words, options);
  if (!device.empty()) append(words, {"--device", device});
  if (folder != ".") append(words, {"--dir", folder});
  for (std::string& word : words) word = shell_word(word);
  return "Repeat: " + join(words, " ");
}

}  // namespace hpclab
