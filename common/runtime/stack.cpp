#include "runtime/stack.hpp"

#include <execinfo.h>

#include <algorithm>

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

[[gnu::noinline]] Stack interrupted_stack() {
  Stack stack = return_addresses();
  // The handler is followed by the kernel's trampoline, and then by the exact instruction.
  const auto handler = std::ranges::find(stack.frames, __builtin_return_address(0));
  step_back(stack, static_cast<std::size_t>(handler - stack.frames.begin()) + 3);
  return stack;
}

}  // namespace hpclab
