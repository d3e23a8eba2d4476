// Preprocessed C++ as tokens that can be edited. What lies between them, line markers included,
// stays as it is, so every token keeps its line.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hpclab {

class Tokens {
 public:
  explicit Tokens(std::string_view source);

  std::size_t size() const { return tokens_.size(); }
  // As it was in the source. Empty past either end. `<` and `>` always stand alone.
  std::string_view operator[](std::size_t at) const { return at < size() ? tokens_[at] : ""; }
  bool is_name(std::size_t at) const;
  bool opens(std::size_t at) const;

  // The bracket that matches the `(`, `[` or `{` here, or the reverse. size() if there is none.
  std::size_t partner(std::size_t at) const { return at < size() ? partners_[at] : size(); }
  // The next token that is not inside a bracket which opens here.
  std::size_t after(std::size_t at) const { return (opens(at) ? partner(at) : at) + 1; }

  void replace(std::size_t at, std::string text);
  void append(std::size_t at, std::string_view text);
  // Each takes the tokens from `first` up to `end`.
  void erase(std::size_t first, std::size_t end);
  std::string on_one_line(std::size_t first, std::size_t end) const;

  std::string text() const;

 private:
  std::string& edited(std::size_t at);

  std::string_view source_;
  std::vector<std::string_view> tokens_;
  std::vector<std::size_t> partners_;
  std::map<std::size_t, std::string> edits_;
};

}  // namespace hpclab
