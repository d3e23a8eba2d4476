#pragma once

#include <cstddef>
#include <vector>

#include "opencl/api.hpp"

namespace hpclab::opencl {

// Those that a rank may choose from. Unless it is a hybrid step's, that is the grader's choice.
const std::vector<cl_device_id>& node_devices();
void choose_device(std::size_t number);
cl_device_id chosen_device();

// Before an allocation or a launch: remembers which device an MPI rank works on.
void note_device();

}  // namespace hpclab::opencl
