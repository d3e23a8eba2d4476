// Where the threads of a block wait for each other: barriers, and the operations of a warp. As on a
// GPU, nobody waits for a thread that has ended.
#pragma once

namespace hpclab::emulator {

void begin_block(unsigned threads);
void end_thread();

// For when no thread can run. True if all have ended. Otherwise it wakes some, or fails the kernel.
bool settle_block();

}  // namespace hpclab::emulator
