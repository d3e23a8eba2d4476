// Turns a driver's events into sentences that name the student's line.
#pragma once

#include <string>

#include "compile/student_code.hpp"
#include "execute/driver_session.hpp"

namespace hpclab {

// Sets each event's place to the innermost line of its stack that is the student's. The outermost
// follows it, if that is in another file.
void locate_events(Reply& reply, const Program& program, const Sandbox& sandbox);

// Whether the call went wrong, whatever its answer.
bool has_fault(const Reply& reply);

Lines describe_faults(const Reply& reply, unsigned ranks);
Lines describe_warnings(const Reply& reply);

// The objects that `later` has more of than `earlier`.
Lines describe_leaks(const Reply& earlier, const Reply& later);

// "the upload at cuda.cu:45, cuda.cu:46", from events that have their places.
std::string name_operations(const Reply& reply, Phase phase);

// The launches and copies, as a checker reads them.
std::string trace_of(const Reply& reply);

// The end of what a program printed, under a heading. Nothing if it printed nothing.
Lines quote_output(const std::string& printed);

}  // namespace hpclab
