// Watches the accesses of a program that was compiled with -fsanitize=thread. For any other program
// these do nothing.
#pragma once

#include <atomic>
#include <cstddef>

#include "emulator/races.hpp"
#include "emulator/regions.hpp"

namespace hpclab::emulator {

// False for a program that is not inspected, and in the middle of a very large launch.
inline std::atomic<bool> is_watching;

void start_inspecting();
bool is_inspected();

void inspect_new(Region& region);
void inspect_host_write(const void* address, std::size_t bytes);

void inspect_launch();
void inspect_block();
void inspect_end_of_launch();

// The running thread ends, or may have to wait.
inline void inspect_pause() {
  if (is_watching.load(std::memory_order_relaxed)) judge_last_write();
}

void inspect_kernel_access(const Reach& reach);
void inspect_host_access(const Reach& reach);
// Ends the program, unless the address is far from every buffer.
void report_host_access(const std::string& verb, const void* address, const Stack& stack);

}  // namespace hpclab::emulator
