// Decides from the journals whether any rank can ever go on. No clock takes part.
//
// The journals may be old, and of different ages. That is safe. Of all ranks, take the first to
// have left the stop that ends its journal. The others had not passed theirs, so whatever freed it
// is in the journals, and its stop is not taken for a dead end.
#pragma once

#include "mpi/matching.hpp"

namespace hpclab::mpi {

// What a standard send does. MPI may choose either, and a right program works with both.
enum class Sends { wait, are_buffered };

// Who waits for whom, if all ranks wait or have returned and none can go on. Else empty.
Finding find_dead_ends(const Journals& journals, const Matching& matching, Sends sends);

// Each of these makes a whole finding from such dead ends.
Finding describe_deadlock(Finding dead_ends, const Matching& matching);
Finding describe_reliance_on_buffering(Finding dead_ends);

// For when all ranks have returned, and messages are left over.
Finding describe_unreceived(const Matching& matching);

}  // namespace hpclab::mpi
