#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "compile/toolchain.hpp"
#include "machine/host.hpp"
#include "support/console.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

void print_part(const std::string& part, bool found, const Lines& lines) {
  std::string start = fmt::format(
      "{}  {:<10}", found ? paint(Colour::green, "yes") : paint(Colour::yellow, "no "), part);
  for (const std::string& line : lines) {
    print(start + printable(line));
    start = std::string(15, ' ');
  }
}

// The line of `--version` that has a number in it.
void print_tool(const std::string& name, const std::string& remedy) {
  for (const fs::path& tool : installed_tools()) {
    if (tool.filename() != name) continue;
    const Lines lines = lines_of(run({.words = {tool, "--version"}}).out);
    const auto release = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
      return contains(line, ".") && line.find_first_of("0123456789") != std::string::npos;
    });
    return print_part(name, true, {release == lines.end() ? tool.string() : *release});
  }
  print_part(name, false, {remedy});
}

void print_backend(Machine& machine, Backend backend, const std::string& title) {
  const Survey& survey = machine.survey(backend);
  Lines lines;
  for (const Device& device : survey.devices) {
    lines.push_back(
        backend == Backend::mpi
            ? device.name
            : fmt::format(
                  "device {}: {} ({}{})", lines.size(), device.name, device.is_gpu ? "GPU" : "CPU",
                  device.memory_bytes == 0 ? "" : ", " + format_bytes(device.memory_bytes)));
  }
  if (!survey.devices.empty() && is_emulator(backend, survey.devices.front())) {
    lines.push_back("These steps are checked, but not timed: " + survey.problem + ".");
  }
  if (survey.devices.empty()) lines.push_back("These steps are not run: " + survey.problem + ".");
  for (const std::string& reason : survey.broken) append(lines, lines_of(reason));
  print_part(title, !survey.devices.empty(), lines);
}

void print_sanitizers(Machine& machine) {
  Lines lines;
  for (const Backend backend : {Backend::host, Backend::cuda, Backend::opencl, Backend::mpi}) {
    for (const Device& device : machine.survey(backend).devices) {
      const std::string problem = machine.inspection(backend, device).problem;
      if (problem.empty()) continue;
      lines.push_back(fmt::format("For {} on {}: {}.", name_of(backend), device.name, problem));
    }
  }
  if (lines.empty()) return print_part("ASan", true, {"AddressSanitizer and UBSan"});
  append(lines, {"Those steps are checked without AddressSanitizer and UBSan, which need g++'s",
                 "libasan.a and libubsan.a, and no `ulimit -v` or `ulimit -d`."});
  print_part("ASan", false, lines);
}

void print_oclgrind(const Machine& machine) {
  const std::string problem = machine.oclgrind().problem;
  if (problem.empty()) return print_tool("oclgrind", "");
  print_part("oclgrind", false,
             {"Races and bad reads in OpenCL kernels go unseen: " + problem + "."});
}

void print_sandbox(const Sandbox& sandbox) {
  if (sandbox.problem().empty()) return print_part("sandbox", true, {"bubblewrap"});
  print_part("sandbox", false,
             {sandbox.problem(),
              "Code runs with limits alone. That is fine for your own, but not for anyone else's.",
              "Install the package bubblewrap. On Ubuntu 24.04, allow it with:",
              "  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
              "In Docker, start the container with --privileged."});
}

void print_scheduler() {
  for (const auto& [command, name] : {std::pair{"sbatch", "Slurm"}, {"qsub", "PBS or Torque"}}) {
    if (const auto found = find_program(command)) {
      return print_part("scheduler", true, {fmt::format("{} ({})", name, found->string())});
    }
  }
  print_part("scheduler", false, {"No qsub or sbatch. Only a cluster has one."});
}

}  // namespace

ExitStatus doctor_command(const Options& options) {
  Machine machine({options.course});
  print_part("CPU", true,
             {fmt::format("{}, {}, {} free", cpu_name(), counted(usable_cores(), "core"),
                          format_bytes(available_memory()))});
  print_tool("g++", "Every step needs it. Install the package g++.");
  print_tool("nvcc", "Only an NVIDIA GPU needs it. With one, install the CUDA Toolkit.");
  print_backend(machine, Backend::cuda, "CUDA");
  print_backend(machine, Backend::opencl, "OpenCL");
  print_backend(machine, Backend::mpi, "MPI");
  print_sanitizers(machine);
  print_oclgrind(machine);
  print_tool("gnuplot", "Plots need it. Install the package gnuplot-nox.");
  print_sandbox(machine.sandbox());
  print_scheduler();
  print("\nBuilds are cached in " + cache_folder().string() +
        ", which you may delete at any time.");
  return machine.survey(Backend::host).devices.empty() ? ExitStatus::not_run : ExitStatus::passed;
}

}  // namespace hpclab
