#pragma once

#include <string>
#include <string_view>

namespace hpclab {

// nvcc compiles a __host__ __device__ function twice, with and without __CUDA_ARCH__. Given the
// file preprocessed both ways, this returns the device's text, in which each such function that
// differs has both bodies and chooses by where it runs.
std::string join_both_sides(std::string_view for_device, std::string_view for_host);

}  // namespace hpclab
