// The compilers and launchers of each back end.
#pragma once

#include <optional>
#include <vector>

#include "course/lab.hpp"

namespace hpclab {

// A function step is built twice. The inspected program runs the small cases, and stops at a
// mistake that might have passed by luck. The plain one runs all that is large or timed.
// For CUDA the inspected one is always emulated; without a GPU, `emulated` replaces the plain one.
enum class Build { inspected, plain, emulated };

struct Toolchain {
  fs::path compiler;   // links; if it is nvcc, it compiles .cu files too
  Words cpp_compiler;  // compiles C++ files, with the back end's headers in reach
  Words libraries;
  Words runtime_folders;  // of common/
  bool is_nvcc = false;
  Words compile_options{"-O3"};  // for the student's C++ files
  Words cuda_options{"-O3"};     // for their .cu files
  Words nvcc_options;            // for every call of nvcc, or of its stand-in
  Words link_options;
  fs::path kit;  // the emulator's; its nvcc then compiles the .cu files

  // Changes when a compiler does.
  Words identity() const;
  // Options that are meant for the host's compiler, as `compiler` wants them.
  Words host_options(const Words& options) const;
  // What follows the objects in a link command.
  Words link_words() const;
};

// Throws MachineError, with the way to get it, if a part is missing.
Toolchain find_toolchain(Backend backend, Build build);

// The words that start `ranks` copies of a program; none for a back end with one process.
Words launcher(Backend backend, unsigned ranks);

// Changes when the tool does.
std::string identity_of(const fs::path& tool);

// Every tool that a sandboxed command may need, as far as it is installed.
std::vector<fs::path> installed_tools();

// nvcc's option for a GPU of this compute capability, times ten.
std::string architecture_option(const Toolchain& toolchain, int architecture);

}  // namespace hpclab
