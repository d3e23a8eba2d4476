// Small pieces of the checkers' sentences.
#pragma once

#include <cstdint>
#include <string>

namespace hpclab::checker {

inline std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace hpclab::checker
