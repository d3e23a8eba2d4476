// What only a hybrid step is asked for. Each gives what is wrong, from a reply that has its places.
#pragma once

#include "execute/driver_session.hpp"

namespace hpclab {

// Whether each node's ranks are spread evenly over its devices.
Lines judge_seats(const Reply& reply);

// Whether each rank's kernels were under way together with its messages. The reply must come from
// the emulator, in which a kernel ends exactly when the program waits for it.
Lines judge_overlap(const Reply& reply);

}  // namespace hpclab
