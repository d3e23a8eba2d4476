// The host is one device, and its rate is that of a copy on one core.

#include <cstring>
#include <vector>

#include "probes/probe.hpp"

int main(int argc, char** /*argv*/) {
  if (argc == 1) {
    hpclab::probe::print({.address = "0", .name = "host"});
    return 0;
  }
  constexpr std::size_t bytes = std::size_t{1} << 27;
  const std::vector<char> from(bytes, 1);
  std::vector<char> to(bytes, 0);
  std::printf("%.0f\n", hpclab::probe::best_copy_rate(
                            bytes, [&] { std::memcpy(to.data(), from.data(), bytes); }));
  return to == from ? 0 : 1;
}
