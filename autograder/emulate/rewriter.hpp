#pragma once

#include <string>
#include <string_view>

namespace hpclab {

// Turns preprocessed CUDA into C++ that calls common/cuda_include/device_launch_parameters.h.
// What it does not understand it leaves for the compiler to refuse.
std::string rewrite_cuda(std::string_view source);

}  // namespace hpclab
