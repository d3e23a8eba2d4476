#pragma once

#include <array>
#include <cstddef>

namespace hpclab {

// Code addresses, innermost first. The grader turns them into the student's file and line.
struct Stack {
  std::array<void*, 40> frames{};
  std::size_t size = 0;
};

Stack current_stack();

// From inside a signal handler: the stack of the instruction that the signal interrupted.
Stack interrupted_stack();

}  // namespace hpclab
