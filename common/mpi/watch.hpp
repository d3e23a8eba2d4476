// Follows a traced call. Each rank keeps a journal, and sends it to rank 0 whenever it has waited
// for a while, and when it returns. Rank 0 rules on the journals while it waits itself.
#pragma once

#include <mpi.h>

#include <cstddef>
#include <functional>
#include <vector>

#include "mpi/journal.hpp"

namespace hpclab::mpi {

void begin_following();
bool is_following();

// Waits for rank 0's ruling on the whole call. Returns only if nothing is wrong.
void end_following();

// Gives the operation's index in this rank's journal.
std::size_t record(const Operation& operation);
const Operation& recorded(std::size_t index);

// Notes, as soon as it is known, whose message a receive from any rank has taken.
// `members` has the world rank of each rank in its communicator.
void watch_source(std::size_t index, MPI_Request pending, const std::vector<int>& members);
void note_sources();
bool is_source_unknown(MPI_Request pending);

bool sends_are_buffered();

// `done` must not come true unless the `awaited` operations, all or any, have met their partners.
void wait_until(const std::function<bool()>& done, const char* function, Stance stance,
                const std::vector<std::size_t>& awaited);

// For a rank that has met an error: gives another rank, which may know both of the lines
// involved, a moment to end the run.
void await_better_report();

// Whether an error that is raised now will be raised again, when the student's call gets to it.
bool is_peeking();

}  // namespace hpclab::mpi
