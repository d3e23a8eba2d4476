// Where hpclab's own files are. They are found from the running program, so the tree can move.
#pragma once

#include <string>

#include "support/files.hpp"

namespace hpclab {

fs::path own_program();
fs::path guard_program();
fs::path nvcc_stand_in();

// The folder with common/ and the labs.
fs::path resource_folder();

fs::path emulator_headers();
fs::path template_folder();
std::string read_template(const std::string& name);

// Private to the user, since it holds compiled solutions.
fs::path cache_folder();

}  // namespace hpclab
