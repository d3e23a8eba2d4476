// What the grader and a driver say to each other.
//
// The grader writes one request a line to the driver's standard input, as `key=value` words. The
// driver answers with events on its standard output, one a line, with tabs between the fields:
//
//   @hpclab  KIND  RANK  STACK  TEXT
//
// STACK is the code addresses of the call stack, in hexadecimal, with commas between them.
//
// mpiexec cuts and mixes the ranks' output once there is much of it. So the kinds of event that a
// right program sends by the hundred are appended to a file in the data folder instead.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace hpclab {

inline constexpr std::string_view event_prefix = "@hpclab\t";
inline constexpr std::size_t most_events_of_a_kind = 256;  // in one request, times apart

// In the message of an emulated compile or program, what follows this cannot be emulated.
inline constexpr std::string_view not_emulated = "not emulated: ";
inline constexpr int cannot_emulate = 3;  // the exit status that goes with it

// If this variable is set, the emulator refuses a launch that would take more seconds than it says.
inline constexpr const char* kernel_seconds_variable = "HPCLAB_KERNEL_SECONDS";

// An emulated program with its own main() has no grader to talk to, and prints its warnings so.
inline constexpr std::string_view warning_prefix = "hpclab: warning: ";

// Which devices a hybrid step's ranks see. Without this variable, it is the chosen one alone.
inline constexpr const char* devices_variable = "HPCLAB_DEVICES";
inline constexpr std::string_view all_devices = "all";  // those of its kind on the node
// Two nodes, with two devices each. Even ranks are on one, and odd ranks on the other.
inline constexpr std::string_view pretended_devices = "pretended";

enum class EventKind {
  ready,      // this rank waits for requests
  done,       // this rank has finished the request
  time,       // TEXT: seconds for the whole call, then the reported phases
  launch,     // TEXT: blocks, and threads in a block (0 if the runtime chooses)
  upload,     // TEXT: bytes
  download,   // TEXT: bytes
  part,       // TEXT: the first row, the rows, the first column and the columns that it holds
  traffic,    // TEXT: a phase, and the bytes and calls in it of one line, in the whole call
  span,       // TEXT: a phase, when an operation was queued, began and ended, and its threads
  seat,       // TEXT: the device that this rank used, how many its node has, and the node's name
  error,      // an API call failed; TEXT starts with the function's name
  recovered,  // TEXT: a function that failed, and has now succeeded
  fault,      // a mistake that fails the call, whatever its answer
  kernel,     // the same, found by Oclgrind; TEXT is a whole sentence, with the kernel's line
  detail,     // one more line about the error or fault before it
  warning,    // advice that costs no points
  refused,    // TEXT: what the program does that the CUDA emulator cannot
  live,       // TEXT: the function that made an object that is still not released
  delayed,    // the requested delay took place
  sabotaged,  // the work of the device, or of this rank, was spoilt as requested
  overdue,    // the call has passed its time limit; `ended` follows
  ended,      // the process is about to end in the middle of a call
};

inline constexpr std::array<std::string_view, 22> event_names = {
    "ready",   "done", "time",    "launch",    "upload",  "download", "part",   "traffic",
    "span",    "seat", "error",   "recovered", "fault",   "kernel",   "detail", "warning",
    "refused", "live", "delayed", "sabotaged", "overdue", "ended"};
static_assert(event_names.size() == static_cast<std::size_t>(EventKind::ended) + 1);

inline constexpr std::string_view bulk_event_file = "events";

constexpr bool is_bulk(EventKind kind) {
  return (kind >= EventKind::launch && kind <= EventKind::span) || kind == EventKind::live ||
         kind == EventKind::warning || kind == EventKind::sabotaged;
}

enum class Phase { setup, upload, compute, download, exchange };

inline constexpr std::array<Phase, 5> all_phases = {Phase::setup, Phase::upload, Phase::compute,
                                                    Phase::download, Phase::exchange};
inline constexpr std::array<std::string_view, 5> phase_names = {"setup", "upload", "compute",
                                                                "download", "exchange"};

constexpr std::size_t index_of(Phase phase) { return static_cast<std::size_t>(phase); }
constexpr std::string_view name_of(Phase phase) { return phase_names.at(index_of(phase)); }

constexpr std::optional<Phase> phase_named(std::string_view name) {
  for (const Phase phase : all_phases) {
    if (name_of(phase) == name) return phase;
  }
  return std::nullopt;
}

}  // namespace hpclab
