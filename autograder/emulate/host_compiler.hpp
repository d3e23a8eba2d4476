// The real g++ or MPI wrapper, behind the stand-in.
#pragma once

#include <string>

#include "emulate/kit.hpp"

namespace hpclab {

// Runs it, and gives the stand-in's exit status. What is not emulated is refused by name.
int run_host_compiler(const std::string& name, const Words& arguments);

// The arguments of a script's own call of it, with the emulator in the CUDA runtime's place.
Words with_emulated_runtime(const Words& arguments);

}  // namespace hpclab
