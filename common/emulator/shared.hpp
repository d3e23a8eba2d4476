// Shared memory. Blocks run one at a time, so each variable needs only one home.
#pragma once

#include <cstddef>

namespace hpclab::emulator {

void size_dynamic_shared(std::size_t bytes);

// So that no block is right by what the one before it left.
void poison_shared();

}  // namespace hpclab::emulator
