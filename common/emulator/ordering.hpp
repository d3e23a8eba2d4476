// Which earlier accesses CUDA guarantees to have happened before the running thread's next one.
// A clock ticks at each launch, block, barrier and meeting of a warp.
#pragma once

#include <cstdint>

#include "emulator/history.hpp"
#include "emulator/regions.hpp"

namespace hpclab::emulator {

void order_launch();
void order_new_block();
void order_block();
void order_lanes(unsigned warp, unsigned mask);

// A fence and then an atomic or a volatile write hand data to other threads. Who takes it is not
// followed: all that came before counts as ordered.
void note_fence();
void note_signal();

std::uint32_t now();
// Whether the access is from this block, and not from the last owner of its shared memory.
bool is_from_this_block(const Access& access);
bool is_ordered(const Access& access, Space space);

}  // namespace hpclab::emulator
