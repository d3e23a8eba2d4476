// A GPU for each rank. The loop, and TODOs 1 to 4, are in hybrid.cpp.

#include <cuda_runtime.h>

#include <stdexcept>

#include "life.hpp"

void choose_device() {
  // TODO 5: Spread this node's ranks evenly over its GPUs. There may be more ranks than GPUs.
}
