// Compiles a step's source files, each by itself and in the sandbox. Steps that build on each other
// share the results.
#pragma once

#include <vector>

#include "compile/student_code.hpp"

namespace hpclab {

struct BuildOrder {
  const Lab& lab;
  const Step& step;
  const Files& files;  // the student's: the step's own, and those of the steps that it uses
  const Sandbox& sandbox;
  int architecture;  // the GPU's, for CUDA
  Build build;
};

struct StudentObject {
  std::string source;
  fs::path file;
  std::string symbols;  // as nm lists them
};

// Carries a failure out of the cache, which then keeps nothing.
struct Refused : std::exception {
  explicit Refused(BuildFailure why) : failure(std::move(why)) {}
  BuildFailure failure;
};

// Throws Refused, or NotEmulated if the emulator lacks a feature.
std::vector<StudentObject> compile_sources(const BuildOrder& order);

// Runs a compiler or a linker in `work`. Throws Refused if it passes a limit.
Outcome run_build_tool(const BuildOrder& order, const Words& words, const fs::path& work,
                       const Access& access);

}  // namespace hpclab
