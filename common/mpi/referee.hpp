// Rank 0's part in a followed call: it reads all the journals, and rules on them.
#pragma once

#include "mpi/deadlock.hpp"

namespace hpclab::mpi {

enum class Ruling { none, buffer_sends, all_clear };

class Referee {
 public:
  // Ends the run if the journals show a mistake.
  Ruling rule(const Journals& journals);

 private:
  // A deadlock among sends that wait has two possible causes. So the call goes on with buffered
  // sends: if it then ends well, it relied on them, and otherwise its real mistake shows.
  Finding dead_ends_without_buffering_;
};

bool all_have_returned(const Journals& journals);

}  // namespace hpclab::mpi
