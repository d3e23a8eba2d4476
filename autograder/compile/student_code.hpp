// Compiles a student's function, in the sandbox, and links it with the lab's driver.
#pragma once

#include <variant>

#include "compile/toolchain.hpp"
#include "execute/sandbox.hpp"

namespace hpclab {

struct Program {
  fs::path executable;
  Files files;           // the student's, which the program may read while it runs
  Words untraced_calls;  // library functions that it uses, and that the driver does not see
  Build build = Build::plain;
};

struct BuildFailure {
  std::string headline;
  Lines lines;
};

// Throws MachineError unless the back end's compiler can compile an empty file in the sandbox.
// Otherwise a broken compiler would pass for a student's mistake.
void require_working_compiler(Backend backend, const Sandbox& sandbox);

// `architecture` is the GPU's, for a CUDA step. Throws NotEmulated if the emulator lacks a feature.
std::variant<Program, BuildFailure> build_program(const Lab& lab, const Step& step,
                                                  const Files& files, const Sandbox& sandbox,
                                                  int architecture, Build build);

}  // namespace hpclab
