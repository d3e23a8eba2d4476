// An OpenCL device for each rank. The loop, and TODOs 1 to 4, are in hybrid.cpp.

#include "hpclab/opencl.hpp"  // hpclab::opencl_device_count(), hpclab::opencl_set_device(number)
#include "life.hpp"

void choose_device() {
  // TODO 5: Spread this node's ranks evenly over its devices. There may be more ranks than devices.
}
