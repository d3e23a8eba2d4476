// Launches in Oclgrind, which takes the place of the OpenCL library when the grader starts the
// program through it.
#pragma once

#include <cstddef>

#include "opencl/api.hpp"

namespace hpclab::opencl {

bool runs_in_oclgrind();

// Runs the launch that has just been queued, and reports the first mistake that Oclgrind sees in
// it. Ends the process if there are too many work-items to simulate in a moment.
void simulate_launch(cl_command_queue queue, cl_kernel kernel, std::size_t work_items);

}  // namespace hpclab::opencl
