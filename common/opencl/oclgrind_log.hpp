// Cuts Oclgrind's reports down to sentences, and drops those that a right kernel can cause.
#pragma once

#include <string>
#include <string_view>

#include "opencl/source.hpp"

namespace hpclab::opencl {

// Each is empty if there is none.
struct KernelFindings {
  std::string fault;   // the first one
  std::string hint;    // about its cause
  std::string advice;  // the rest of a sentence that starts with the launch's line
};

KernelFindings read_oclgrind_log(std::string_view log, const Source& source);

}  // namespace hpclab::opencl
