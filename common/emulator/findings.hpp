// Words what the emulator finds, and sends it on. Each text follows a file and a line.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

#include "emulator/regions.hpp"
#include "runtime/events.hpp"

namespace hpclab::emulator {

struct Remark {
  std::string text;
  Stack stack;  // empty for a question about the cause
};

// Only the first fault of a launch is sent, since later ones mostly follow from it.
void report_fault(std::initializer_list<Remark> remarks);
// Waits for the end of the launch, since a race may only be the start of an overrun.
void report_race(std::initializer_list<Remark> remarks);
bool has_race();
void end_findings_of_launch();

// False if this instruction has had its warning.
bool is_first_warning(const void* site);

// `site` is a return address.
Stack stack_at(const void* site);

// For what is suspect, but which a right program may do.
template <typename Describe>
void warn_once(const void* site, Describe describe) {
  if (is_first_warning(site)) emit(EventKind::warning, describe(), stack_at(site));
}

std::string name_thread_in_block(unsigned thread);  // "thread (3, 1)"
std::string name_thread(unsigned thread);           // "thread 3 of block 2"
std::string name_thread(unsigned thread, std::uint64_t of_block);

// "element 7 of a device buffer", "byte 30 of the shared array `tile`"
std::string name_element(const Region& region, const void* address, std::size_t bytes);

// "allocated it.", at that line. Nothing for a variable.
Remark origin_of(const Region& region);

}  // namespace hpclab::emulator
