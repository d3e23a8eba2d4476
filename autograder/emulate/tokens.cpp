#include "emulate/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace hpclab {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_name_part(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

std::size_t quoted_length(std::string_view rest) {
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n') {
    end += rest[end] == '\\' ? 2U : 1U;
  }
  return end < rest.size() && rest[end] == '\n' ? end : end + 1;
}

// `quote` is where "delimiter( starts.
std::size_t raw_length(std::string_view rest, std::size_t quote) {
  const std::string_view delimiter = rest.substr(quote + 1, rest.find('(', quote) - quote - 1);
  const std::string closing = ")" + std::string(delimiter) + "\"";
  return std::min(rest.find(closing, quote), rest.size()) + closing.size();
}

std::size_t token_length(std::string_view rest) {
  if (rest[0] == '"' || rest[0] == '\'') return quoted_length(rest);
  if (!is_name_part(rest[0])) return rest.starts_with("::") || rest.starts_with("->") ? 2 : 1;
  std::size_t end = 1;
  const bool is_number = is_digit(rest[0]);
  while (end < rest.size() &&
         (is_name_part(rest[end]) || (is_number && (rest[end] == '\'' || rest[end] == '.')))) {
    ++end;
  }
  const std::string_view word = rest.substr(0, end);
  const bool is_raw = word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R";
  return is_raw && rest.substr(end).starts_with('"') ? raw_length(rest, end) : end;
}

}  // namespace

Tokens::Tokens(std::string_view source) : source_(source) {
  for (std::size_t at = 0; at < source.size();) {
    if (source[at] == '#') {
      at = source.find('\n', at);
    } else if (std::isspace(static_cast<unsigned char>(source[at])) != 0) {
      ++at;
    } else {
      at += tokens_.emplace_back(source.substr(at, token_length(source.substr(at)))).size();
    }
  }
  partners_.assign(size(), size());
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (opens(at)) open.push_back(at);
    if (open.empty() || (tokens_[at] != ")" && tokens_[at] != "]" && tokens_[at] != "}")) continue;
    partners_[at] = open.back();
    partners_[open.back()] = at;
    open.pop_back();
  }
}

bool Tokens::is_name(std::size_t at) const {
  return at < size() && is_name_part(tokens_[at].back()) && !is_digit(tokens_[at][0]);
}

bool Tokens::opens(std::size_t at) const {
  return at < size() && (tokens_[at] == "(" || tokens_[at] == "[" || tokens_[at] == "{");
}

std::string& Tokens::edited(std::size_t at) {
  return edits_.try_emplace(at, (*this)[at]).first->second;
}

void Tokens::replace(std::size_t at, std::string text) { edited(at) = std::move(text); }
void Tokens::append(std::size_t at, std::string_view text) { edited(at) += text; }

void Tokens::erase(std::size_t first, std::size_t end) {
  for (std::size_t at = first; at < std::min(end, size()); ++at) replace(at, "");
}

std::string Tokens::on_one_line(std::size_t first, std::size_t end) const {
  std::string line;
  for (std::size_t at = first; at < std::min(end, size()); ++at) {
    if (at > first && tokens_[at - 1].end() != tokens_[at].begin()) line += ' ';
    line += tokens_[at];
  }
  return line;
}

std::string Tokens::text() const {
  std::string text;
  const char* copied = source_.data();
  for (const auto& [at, replacement] : edits_) {
    if (at >= size()) break;
    text.append(copied, tokens_[at].data()).append(replacement);
    copied = tokens_[at].data() + tokens_[at].size();
  }
  return text.append(copied, source_.data() + source_.size());
}

}  // namespace hpclab
