// Where a program's source came from.
#pragma once

#include <cstddef>
#include <string>

#include "opencl/api.hpp"

namespace hpclab::opencl {

struct Source {
  std::string text;
  std::string file;              // the student's .cl file that it ends with; empty if there is none
  std::size_t lines_before = 0;  // that the host has put in front of that file

  // "opencl.cl:7" for that line of the text, or words to the same effect.
  std::string place(std::size_t line) const;
};

Source source_of(cl_program program);

}  // namespace hpclab::opencl
