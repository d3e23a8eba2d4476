#pragma once

#include <cuda_runtime_api.h>

namespace hpclab::emulator {

// The one emulated device.
const cudaDeviceProp& card();

}  // namespace hpclab::emulator
