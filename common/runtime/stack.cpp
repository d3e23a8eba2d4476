#include "runtime/stack.hpp"

#include <execinfo.h>

namespace hpclab {
namespace {

// A return address may belong to the line after the call. The byte before it never does.
void step_back(Stack& stack, std::size_t first) {
  for (std::size_t i = first; i < stack.size; ++i) {
    stack.frames[i] = static_cast<char*>(stack.frames[i]) - 1;
  }
}

[[gnu::always_inline]] inline Stack return_addresses() {
  Stack stack;
  const int size = backtrace(stack.frames.data(), static_cast<int>(stack.frames.size()));
  stack.size = static_cast<std::size_t>(size);
  return stack;
}

}  // namespace

Stack current_stack() {
  Stack stack = return_addresses();
  step_back(stack, 0);
  return stack;
}

Stack interrupted_stack() {
  // This function, the handler and the kernel's trampoline come first, then the exact instruction.
  constexpr std::size_t interrupted_frame = 3;
  Stack stack = return_addresses();
  step_back(stack, interrupted_frame + 1);
  return stack;
}

}  // namespace hpclab
