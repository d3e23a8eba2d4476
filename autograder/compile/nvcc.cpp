#include "compile/nvcc.hpp"

#include <fmt/core.h>

#include <iomanip>
#include <map>
#include <mutex>
#include <sstream>

#include "execute/process.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

// A dry run lists nvcc's settings, as `#$ NAME=VALUE`.
CudaToolkit ask(const fs::path& nvcc) {
  const Outcome outcome = run({.words = {nvcc, "--dryrun", "-E", "-x", "cu", "/dev/null"}});
  CudaToolkit toolkit;
  for (const std::string& line : lines_of(outcome.err)) {
    const std::string value = line.substr(line.find('=') + 1);
    if (line.starts_with("#$ _HERE_=")) {
      toolkit.real_nvcc = fs::weakly_canonical(fs::path(value) / "nvcc");
    } else if (line.starts_with("#$ INCLUDES=")) {
      std::istringstream options(value);
      for (std::string option; options >> std::quoted(option);) {
        if (!option.starts_with("-I")) continue;
        toolkit.include_options.push_back("-I" + fs::weakly_canonical(option.substr(2)).string());
      }
    }
  }
  if (!outcome.succeeded() || !fs::exists(toolkit.real_nvcc)) {
    throw MachineError(fmt::format("{} does not work: `nvcc --dryrun` {} {}", nvcc.string(),
                                   outcome.describe(), trim(outcome.err)));
  }
  return toolkit;
}

}  // namespace

const CudaToolkit& toolkit_of(const fs::path& nvcc) {
  static std::mutex mutex;
  static std::map<fs::path, CudaToolkit> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(nvcc)) known[nvcc] = ask(nvcc);
  return known.at(nvcc);
}

}  // namespace hpclab
