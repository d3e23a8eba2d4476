// The OpenCL set-up that you wrote by hand in lab 1. What these functions return stays the
// course's: do not release it. Each throws if a call fails.
#pragma once

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

namespace hpclab {
inline namespace given {

// How many devices this node has, and which one the functions below mean. At first it is device 0.
int opencl_device_count();
void opencl_set_device(int number);

cl_device_id opencl_device();
cl_context opencl_context();

// The program in this file of yours. It is built only the first time.
cl_program opencl_program(const char* file);

}  // namespace given
}  // namespace hpclab
