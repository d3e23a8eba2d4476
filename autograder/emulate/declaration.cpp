#include "emulate/declaration.hpp"

#include <algorithm>
#include <array>

namespace hpclab {
namespace {

bool is_one_of(std::string_view token, std::string_view marks) {
  return token.size() == 1 && marks.find(token) != std::string_view::npos;
}

std::size_t start_of_statement(const Tokens& tokens, std::size_t at) {
  while (at > 0 && !is_one_of(tokens[at - 1], ";{}:(")) {
    at = is_one_of(tokens[at - 1], ")]") ? std::min(tokens.partner(at - 1), at - 1) : at - 1;
  }
  return at;
}

std::size_t find_outside_brackets(const Tokens& tokens, std::size_t at, std::string_view marks) {
  while (at < tokens.size() && !is_one_of(tokens[at], marks)) at = tokens.after(at);
  return at;
}

std::size_t after_template_arguments(const Tokens& tokens, std::size_t at) {
  int depth = 0;
  do {
    if (tokens[at] == "<" && (depth == 0 || tokens.is_name(at - 1)) && tokens[at + 1] != "<") {
      ++depth;
    }
    if (tokens[at] == ">") --depth;
    at = tokens.after(at);
  } while (depth > 0 && at < tokens.size() && tokens[at] != ";");
  return at;
}

bool defines_type(const Tokens& tokens, std::size_t from, std::size_t brace) {
  const auto is_key = [&](std::size_t at) {
    return tokens[at] == "struct" || tokens[at] == "union" || tokens[at] == "class";
  };
  return is_key(brace - 1) || (brace - 2 > from && is_key(brace - 2));
}

// The last name before an initialiser, a comma or the end. size() for a function.
std::size_t find_declarator(const Tokens& tokens, std::size_t specifier, std::size_t& at) {
  std::size_t name = tokens.size();
  while (at < tokens.size() && !is_one_of(tokens[at], "=,;") && tokens[at] != "operator") {
    if (is_annotation(tokens, at)) {
      at = tokens.after(at + 1);
    } else if (tokens[at] == "<") {
      at = after_template_arguments(tokens, at);
    } else if (tokens[at] == "(") {
      const std::size_t inner = tokens.partner(at) - 1;
      if (tokens[at + 1] != "*" || !tokens.is_name(inner)) return tokens.size();
      at = find_outside_brackets(tokens, at, "=,;");
      return inner;
    } else if (tokens[at] == "{" && !defines_type(tokens, specifier, at)) {
      break;
    } else {
      if (tokens.is_name(at)) name = at;
      at = tokens.after(at);
    }
  }
  return tokens[at] == "operator" ? tokens.size() : name;
}

}  // namespace

bool is_annotation(const Tokens& tokens, std::size_t at) {
  constexpr std::array<std::string_view, 6> words = {
      "__attribute__", "alignas", "decltype", "__typeof__", "__launch_bounds__", "__maxnreg__"};
  return tokens[at + 1] == "(" && std::ranges::find(words, tokens[at]) != words.end();
}

bool Declaration::has(const Tokens& tokens, std::string_view specifier) const {
  for (std::size_t at = first; at < end; at = tokens.after(at)) {
    if (tokens[at] == specifier) return true;
  }
  return false;
}

Declaration declaration_around(const Tokens& tokens, std::size_t at) {
  Declaration declaration{.first = start_of_statement(tokens, at)};
  const std::size_t specifier = at;
  const bool is_lambda = tokens[at - 1] == "]" && tokens[at - 2] != "]";
  for (++at; !is_lambda; ++at) {
    const std::size_t name = find_declarator(tokens, specifier, at);
    if (name == tokens.size()) break;
    declaration.names.push_back(name);
    at = find_outside_brackets(tokens, at, ",;");
    if (tokens[at] != ",") break;
  }
  declaration.end = find_outside_brackets(tokens, at, declaration.names.empty() ? "{;" : ";");
  return declaration;
}

}  // namespace hpclab
