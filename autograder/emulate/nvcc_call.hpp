// A call of nvcc, in g++'s terms.
#pragma once

#include <string>
#include <vector>

namespace hpclab {

struct NvccCall {
  std::vector<std::string> cuda_files;
  std::vector<std::string> other_inputs;  // files, libraries and linker options, in their order
  std::vector<std::string> options;
  std::string output;
  std::string host_compiler = "g++";  // or an MPI wrapper, which calls it
  bool links = true;
  bool runs = false;
  bool inspects = true;
  bool asks_help = false;
  bool is_dry_run = false;
};

// Options that only steer the code for a GPU are dropped. Throws std::invalid_argument for a call
// that nvcc would refuse, or whose result only a GPU could use.
NvccCall parse_nvcc_call(const std::vector<std::string>& arguments);

// `name` is what follows -l. A program that does use such a library is refused by its header.
bool is_toolkit_library(const std::string& name);

}  // namespace hpclab
