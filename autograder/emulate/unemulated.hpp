// Tells a program that uses more of CUDA than the emulator has from one that is wrong.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hpclab {

// The exit status of a compile that stops at such a thing.
inline constexpr int cannot_emulate = 3;

// Whether real CUDA has a function, type or constant of this name that the emulator lacks.
bool is_unemulated_name(const std::string& name);

// "FILE:LINE: not emulated: WHAT", if g++'s messages show that such a thing stopped it.
std::optional<std::string> find_unemulated(std::string_view messages);

}  // namespace hpclab
