#include "emulate/both_sides.hpp"

#include <map>

#include "emulate/declaration.hpp"

namespace hpclab {
namespace {

// Where each body opens, by the text before it. Equal texts, in different classes, keep their
// order.
std::multimap<std::string, std::size_t> shared_functions(const Tokens& tokens) {
  std::multimap<std::string, std::size_t> bodies;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "__device__") continue;
    const Declaration function = declaration_around(tokens, at);
    if (tokens[function.end] == "{" && function.has(tokens, "__host__")) {
      bodies.emplace(tokens.on_one_line(function.first, function.end), function.end);
    }
  }
  return bodies;
}

std::string body_at(const Tokens& tokens, std::size_t brace) {
  return tokens.on_one_line(brace, tokens.after(brace));
}

}  // namespace

std::string join_both_sides(std::string_view for_device, std::string_view for_host) {
  Tokens device(for_device);
  const Tokens host(for_host);
  auto host_bodies = shared_functions(host);
  for (const auto& [head, brace] : shared_functions(device)) {
    const auto other = host_bodies.lower_bound(head);
    if (other == host_bodies.end() || other->first != head) continue;
    const std::string host_body = body_at(host, other->second);
    host_bodies.erase(other);
    if (host_body == body_at(device, brace)) continue;
    device.append(brace, " if (!__builtin_is_constant_evaluated() && !__emulator_is_in_kernel()) " +
                             host_body + " else {");
    device.append(device.partner(brace), "}");
  }
  return device.text();
}

}  // namespace hpclab
