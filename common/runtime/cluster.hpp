// Which devices a rank is shown.
#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

#include "runtime/protocol.hpp"

namespace hpclab::cluster {

inline constexpr int pretended_nodes = 2;
inline constexpr int devices_on_a_pretended_node = 2;

inline std::string_view devices() {
  const char* value = std::getenv(devices_variable);
  return value == nullptr ? "" : value;
}

inline bool is_pretended() { return devices() == pretended_devices; }
inline bool shows_all_devices() { return devices() == all_devices; }

std::string explain_missing_device(int number, int count);

}  // namespace hpclab::cluster
