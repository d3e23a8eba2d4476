#include "machine/machine.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/cache.hpp"
#include "compile/course_code.hpp"
#include "compile/student_code.hpp"
#include "machine/host.hpp"
#include "machine/kernel_cache.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

std::vector<fs::path> with_own_folders(std::vector<fs::path> hidden) {
  hidden.insert(hidden.end(), {resource_folder(), cache_folder()});
  return hidden;
}

std::string absence(Backend backend) {
  if (backend == Backend::cuda) return "there is no NVIDIA GPU with a working driver";
  if (backend == Backend::mpi) {
    return "MPI does not work. Keep only one MPI installed; on Ubuntu 24.04, Open MPI, since its "
           "MPICH is broken";
  }
  return "no OpenCL device works. Install ocl-icd-opencl-dev and pocl-opencl-icd, which needs no "
         "GPU";
}

// A problem is shown inside a sentence, whatever a compiler's message in it looks like.
std::string as_clause(const std::string& message) {
  return replace_all(message.substr(0, message.find_last_not_of('.') + 1), "\n", " ");
}

Survey parse_survey(const std::string& listing) {
  Survey survey;
  for (const std::string& line : lines_of(listing)) {
    const Words fields = split(line, '\t');
    if (fields[0] == "device" && fields.size() == 7) {
      survey.devices.push_back({fields[1], fields[2] == "gpu", trim(fields[3]),
                                std::stoull(fields[4]), std::stoull(fields[5]),
                                std::stoi(fields[6])});
    } else if (fields[0] == "broken" && fields.size() == 3) {
      survey.broken.push_back(fields[1] + ": " + fields[2]);
    }
  }
  std::stable_partition(survey.devices.begin(), survey.devices.end(),
                        [](const Device& device) { return device.is_gpu; });
  return survey;
}

}  // namespace

Machine::Machine(std::vector<fs::path> hidden)
    : sandbox_(installed_tools(), with_own_folders(std::move(hidden))) {}

const Survey& Machine::survey(Backend backend) {
  auto& [mutex, survey] = surveys_.at(static_cast<std::size_t>(backend));
  const std::scoped_lock lock(mutex);
  if (!survey) survey = is_hybrid(backend) ? survey_hybrid(backend) : probe(backend);
  return *survey;
}

Survey Machine::survey_hybrid(Backend backend) {
  const Survey& ranks = survey(Backend::mpi);
  return ranks.devices.empty() ? ranks : survey(device_of(backend));
}

bool Machine::still_has(Backend backend, const Device& device) {
  if (is_hybrid(backend)) {
    return !probe(Backend::mpi).devices.empty() && still_has(device_of(backend), device);
  }
  const std::vector<Device> devices = probe(backend).devices;
  return std::any_of(devices.begin(), devices.end(), [&](const Device& found) {
    return found.address == device.address && found.name == device.name;
  });
}

Device Machine::device(Backend backend, const std::string& choice) {
  const Survey& found = survey(backend);
  if (found.devices.empty()) throw MachineError(found.problem);
  // A choice that is meant for OpenCL must not fail for want of an NVIDIA card.
  if (choice.empty() || !has_queues(backend) || is_emulator(backend, found.devices.front())) {
    return found.devices.front();
  }
  const bool is_name = choice != "gpu" && choice != "cpu" && !parse_number(choice);
  Words names;
  for (const Device& device : found.devices) {
    const std::string number = std::to_string(names.size());
    if (choice == number || choice == (device.is_gpu ? "gpu" : "cpu") ||
        (is_name && contains(lower(device.name), lower(choice)))) {
      return device;
    }
    names.push_back(fmt::format("{} ({})", number, device.name));
  }
  throw UsageError(fmt::format("no {} device matches '{}'. There is {}", name_of(backend), choice,
                               join(names, ", ")));
}

// The sanitizers may be missing, lack the address space to start, or clash with a device's driver.
Inspection Machine::inspection(Backend backend, const Device& device) {
  if (is_hybrid(backend)) {
    const Inspection ranks = inspection(Backend::mpi, survey(Backend::mpi).devices.front());
    return ranks.problem.empty() ? inspection(device_of(backend), device) : ranks;
  }
  if (backend != Backend::cuda) return try_out(backend, Build::inspected, device);
  const Inspection emulated = emulator();
  return emulated.problem.empty() ? try_out(backend, Build::inspected, emulated.device) : emulated;
}

// It stands in for a card that the user has hidden, too.
Inspection Machine::emulator() const {
  return try_out(Backend::cuda, Build::emulated,
                 {.name = "the CUDA emulator", .launcher = {"env", "CUDA_VISIBLE_DEVICES=0"}});
}

Inspection Machine::oclgrind() const {
  const std::optional<fs::path> program = find_program("oclgrind");
  if (!program) return {.problem = "there is no oclgrind. Install the package oclgrind"};
  // One thread finds the same fault first in every run, and unoptimised code keeps its lines. The
  // simulator allocates all the time, and the host's mistakes are left to the real device's run.
  const Words words{"env",
                    "ASAN_OPTIONS=malloc_context_size=0:poison_heap=0:quarantine_size_mb=0",
                    *program,
                    "--data-races",
                    "--num-threads",
                    "1",
                    "--max-errors",
                    "1000000000",
                    "--build-options",
                    "-cl-opt-disable"};
  return try_out(Backend::opencl, Build::plain,
                 {.address = "0.0", .name = "Oclgrind", .launcher = words});
}

// Only a success is remembered.
Inspection Machine::try_out(Backend backend, Build build, const Device& device) const {
  try {
    Words ingredients{build_probe(backend, build), device.address, device.name,
                      address_space_rules(), sandbox_.problem()};
    append(ingredients, device.launcher);
    cached(ingredients, [&](const fs::path&) {
      const Outcome outcome = run_probe(backend, build, device.launcher);
      const Survey found = parse_survey(outcome.out);
      if (std::ranges::count(found.devices, device.address, &Device::address) > 0) return;
      if (!found.broken.empty()) throw MachineError(found.broken.front());
      throw MachineError(trim("its probe " + outcome.describe() + " " +
                              outcome.err.substr(0, outcome.err.find('\n'))));
    });
    return {device};
  } catch (const MachineError& error) {
    return {device, as_clause(error.what())};
  }
}

std::optional<double> Machine::copy_rate(Backend backend, const Device& device) const {
  if (uses_mpi(backend)) return std::nullopt;
  return parse_number(trim(run_probe(backend, Build::plain, {}, {device.address}).out));
}

// In the sandbox, so that it finds just what a student's program will.
Outcome Machine::run_probe(Backend backend, Build build, Words words,
                           const Words& arguments) const {
  const Scratch scratch;
  const fs::path work = scratch.folder("work");
  fs::copy_file(build_probe(backend, build), work / "probe");
  append(words, launcher(backend, 2));
  words.emplace_back("./probe");
  append(words, arguments);
  return run(sandbox_.confine({words, work, {.seconds = 60}}, kernel_cache("probe")));
}

Survey Machine::probe(Backend backend) const {
  Survey survey = probe_devices(backend);
  if (backend != Backend::cuda) return survey;
  const Inspection emulated = emulator();
  if (emulated.problem.empty()) {
    survey.devices.push_back(emulated.device);
  } else {
    survey.broken.push_back("The emulator: " + emulated.problem);
    survey.problem +=
        ", and the emulator does not work. It needs the package libboost-context-dev, and no "
        "`ulimit -v`";
  }
  return survey;
}

Survey Machine::probe_devices(Backend backend) const {
  try {
    find_toolchain(backend, Build::plain);
    // nvcc takes seconds to try, and without a card it is never used.
    if (backend != Backend::cuda) require_working_compiler(backend, sandbox_);
    if (backend == Backend::host) return {.devices = {{.name = cpu_name()}}};
    Survey survey = run_survey(backend);
    if (backend == Backend::cuda && !survey.devices.empty()) {
      require_working_compiler(backend, sandbox_);
    }
    return survey;
  } catch (const MachineError& error) {
    return {.problem = as_clause(error.what())};
  }
}

Survey Machine::run_survey(Backend backend) const {
  Survey survey;
  try {
    const Outcome outcome = run_probe(backend, Build::plain, {});
    survey = parse_survey(outcome.out);
    if (backend == Backend::mpi && !survey.devices.empty()) {
      survey.devices.front().name.insert(0, cpu_name() + ", ");
    }
    if (!outcome.succeeded()) {
      survey.broken.push_back(trim("its probe " + outcome.describe() + " " + outcome.err));
    }
  } catch (const MachineError& error) {
    survey.broken.emplace_back(error.what());
  }
  if (survey.devices.empty()) {
    survey.problem = absence(backend);
  }
  return survey;
}

// The arrays, a device's or the ranks' copy of them, and their files in the page cache.
std::uint64_t memory_for(const Case& problem) { return 3 * problem.bytes; }

std::uint64_t disk_for(const Case& problem) {
  constexpr std::uint64_t spare_bytes = 1 << 26;
  return problem.bytes + spare_bytes;
}

std::optional<std::string> lack_of_room(const Case& problem, const Device& device) {
  const auto needs = [](std::uint64_t needed, std::string_view what, std::uint64_t there) {
    return fmt::format("it needs {} of {}, and there is {}", format_bytes(needed), what,
                       format_bytes(there));
  };
  if (const std::uint64_t memory = available_memory(); memory_for(problem) > memory) {
    return needs(memory_for(problem), "memory", memory);
  }
  if (const std::uint64_t disk = available_scratch_space(); disk_for(problem) > disk) {
    return needs(disk_for(problem), "disk for temporary files", disk);
  }
  if (device.memory_bytes == 0) return std::nullopt;
  if (problem.bytes > device.memory_bytes / 10 * 9) {
    return needs(problem.bytes, "device memory", device.memory_bytes / 10 * 9);
  }
  if (problem.largest_array > device.largest_buffer) {
    return needs(problem.largest_array, "room in one buffer", device.largest_buffer);
  }
  return std::nullopt;
}

void require_room(const Case& problem, const Device& device) {
  if (const std::optional<std::string> lack = lack_of_room(problem, device)) {
    throw MachineError(fmt::format("{} does not fit here: {}", problem.label, *lack));
  }
}

}  // namespace hpclab
