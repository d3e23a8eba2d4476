// Compiles the course's own, trusted code, once for each toolchain.
#pragma once

#include <vector>

#include "compile/toolchain.hpp"

namespace hpclab {

fs::path build_checker(const Lab& lab);
fs::path build_probe(Backend backend, Build build);

// Its bin/nvcc makes emulated programs that have their own main().
fs::path build_whole_program_kit();

// A library to preload into a whole MPI program, so that MPI_Send waits for its receive.
fs::path build_unbuffered_sends();

// The objects that make a program of a student's function.
struct Driver {
  std::vector<fs::path> objects;
  Words traced_functions;
};

Driver build_driver(const Lab& lab, const FunctionStep& task, Build build);

// The headers that a student's file may include.
Files public_headers(const Lab& lab);

}  // namespace hpclab
