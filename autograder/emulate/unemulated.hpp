// Tells a program that uses more of CUDA than the emulator has from one that is wrong.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hpclab {

// The rewriter refuses a feature by an undeclared name that starts so, and the compiler finds its
// line.
inline constexpr std::string_view refusal_name = "__not_emulated_";

// Whether real CUDA has a function, type or constant of this name that the emulator lacks.
bool is_unemulated_name(const std::string& name);

// "FILE:LINE: not emulated: WHAT", if g++'s messages show that such a thing stopped it.
std::optional<std::string> find_unemulated(std::string_view messages);

}  // namespace hpclab
