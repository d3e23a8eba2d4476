// What each back end can do here. Only the course's own probes decide that, never a student's code.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "compile/toolchain.hpp"
#include "execute/checker.hpp"
#include "execute/sandbox.hpp"

namespace hpclab {

struct Device {
  std::string address = "0";
  bool is_gpu = false;
  std::string name;
  std::uint64_t memory_bytes = 0;  // 0 where the host's memory is the only one
  std::uint64_t largest_buffer = 0;
  int architecture = 0;
  Words launcher;  // what starts a program on a device that is only simulated
};

inline bool is_emulator(Backend backend, const Device& device) {
  return device_of(backend) == Backend::cuda && !device.is_gpu;
}

struct Survey {
  std::vector<Device> devices;  // that work; the GPUs first
  Lines broken;
  std::string problem;  // why there is no device, and how to get one
};

// A device on which to look for mistakes.
struct Inspection {
  Device device;
  std::string problem;  // why that cannot be done here; empty if it can
};

// Where a call runs.
struct Target {
  Device device;
  unsigned ranks = 1;
  unsigned threads = 0;           // 0 leaves it to OpenMP
  bool pretends_cluster = false;  // a hybrid step's ranks seem to be on two nodes with two devices
  double latency_s = 0;           // that is added to each message

  Target on(const Device& other) const {
    Target copy = *this;
    copy.device = other;
    return copy;
  }
};

// Several threads may use it at once.
class Machine {
 public:
  // Sandboxed commands never see the `hidden` folders.
  explicit Machine(std::vector<fs::path> hidden);

  const Sandbox& sandbox() const { return sandbox_; }
  const Survey& survey(Backend backend);
  // Probes afresh, after a failure that may have been the machine's.
  bool still_has(Backend backend, const Device& device);

  // `choice` is "gpu", "cpu", a device's number or a part of its name; empty for the first. Throws
  // MachineError if the back end has no device, and UsageError if none matches.
  Device device(Backend backend, const std::string& choice);

  // Where the inspected program runs, for a step whose plain one runs on `device`.
  Inspection inspection(Backend backend, const Device& device);
  // The OpenCL device that sees races and bad accesses in kernels.
  Inspection oclgrind() const;

  // Bytes a second, read and written, of a large copy. Nothing for MPI.
  std::optional<double> copy_rate(Backend backend, const Device& device) const;

 private:
  Outcome run_probe(Backend backend, Build build, Words words, const Words& arguments = {}) const;
  Inspection try_out(Backend backend, Build build, const Device& device) const;
  Inspection emulator() const;
  Survey probe(Backend backend) const;
  Survey survey_hybrid(Backend backend);
  Survey probe_devices(Backend backend) const;
  Survey run_survey(Backend backend) const;

  Sandbox sandbox_;
  struct LazySurvey {
    std::mutex mutex;
    std::optional<Survey> survey;
  };
  std::array<LazySurvey, backend_names.size()> surveys_;
};

// The most host memory that a sound program needs for a case.
std::uint64_t memory_for(const Case& problem);
// The room for temporary files that a run of it needs.
std::uint64_t disk_for(const Case& problem);

// Why the case is too large for this machine. Nothing if it fits.
std::optional<std::string> lack_of_room(const Case& problem, const Device& device);
// Throws MachineError with that reason.
void require_room(const Case& problem, const Device& device);

}  // namespace hpclab
