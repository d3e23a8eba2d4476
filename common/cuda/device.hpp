#pragma once

namespace hpclab::cuda {

// Before an allocation or a launch: remembers which device an MPI rank works on.
void note_device();

}  // namespace hpclab::cuda
