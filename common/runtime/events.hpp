// Sends events to the grader, apart from whatever the student's code prints.
#pragma once

#include <string>
#include <string_view>

#include "runtime/protocol.hpp"
#include "runtime/stack.hpp"

namespace hpclab {

// Allocates nothing and takes no lock, so a signal handler may call it.
void emit(EventKind kind, std::string_view text = {}, const Stack& stack = {});

void open_bulk_events(const std::string& data_folder);

// Starts a new count of the events of each kind. A call may send only so many.
void reset_event_counts();

// Waits for the grader's next line. Gives an empty one when there are no more.
std::string_view read_request();

}  // namespace hpclab
