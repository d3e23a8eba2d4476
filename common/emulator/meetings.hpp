// Where the threads of a block wait for each other: barriers, and the operations of a warp. As on a
// GPU, nobody waits for a thread that has ended.
#pragma once

namespace hpclab::emulator {

// Whether a thread of this block has had to wait. Until then threads end in order, and unrecorded.
inline bool has_met = false;

void end_thread();

// For when no thread can run. True if all have ended. Otherwise it wakes some, or fails the kernel.
bool settle_block();

}  // namespace hpclab::emulator
