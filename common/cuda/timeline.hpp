// Times each launch and copy on the device, with events, where the request asks for a timeline.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <functional>

#include "runtime/protocol.hpp"

namespace hpclab::cuda {

void begin_timeline();

// Calls `queue`, which puts one operation into `stream`.
cudaError_t on_timeline(Phase phase, cudaStream_t stream, std::size_t threads,
                        const std::function<cudaError_t()>& queue);

}  // namespace hpclab::cuda
