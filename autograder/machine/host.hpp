// The CPU, memory and disk that this process may use.
#pragma once

#include <cstdint>
#include <string>

namespace hpclab {

std::string cpu_name();
std::string cpu_features();
// Whole cores: hardware threads of one core count once, and a container's quota counts too.
unsigned usable_cores();
std::uint64_t available_memory();
std::uint64_t available_scratch_space();

// A text that changes with the kernel, and with the limits on what a process may map.
std::string address_space_rules();

}  // namespace hpclab
