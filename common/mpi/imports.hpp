#pragma once

namespace hpclab::mpi {

// Whether the tracer sees all that this program's ranks can do to each other. One message that it
// missed would make a right program look deadlocked, so it follows a program wholly or not at all.
bool can_follow_program();

}  // namespace hpclab::mpi
