// Reports the CUDA calls that fail.
#pragma once

#include <cuda_runtime_api.h>

#include <string_view>

#include "runtime/events.hpp"

namespace hpclab::cuda {

// Returns `status`.
cudaError_t record(std::string_view function, cudaError_t status);

// The same for a launch, which is remembered as the suspect for a later fault on the device.
cudaError_t record_launch(cudaError_t status, dim3 grid, dim3 block, const Stack& stack);

// Follows each launch and each copy.
void wait_if_in_order(Phase phase);

// Queues the requested delay in `stream`, if this is the operation to delay. True if it did.
bool delay_stream(Phase phase, cudaStream_t stream);

}  // namespace hpclab::cuda
