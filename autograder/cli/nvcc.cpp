#include <unistd.h>

#include "cli/commands.hpp"
#include "compile/course_code.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"

namespace hpclab {

// The files are the user's own, so there is no sandbox.
ExitStatus nvcc_command(Words arguments) {
  arguments.insert(arguments.begin(), build_whole_program_kit() / "bin/nvcc");
  show_progress("");
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  execv(pointers.front(), pointers.data());
  throw MachineError("cannot start " + arguments.front());
}

}  // namespace hpclab
