// Just enough of C++'s declarations to find the names that one declares, or its body.
#pragma once

#include <vector>

#include "emulate/tokens.hpp"

namespace hpclab {

struct Declaration {
  std::size_t first = 0;
  std::size_t end = 0;             // a variable's `;`; a function's `;` or the `{` of its body
  std::vector<std::size_t> names;  // none for a function or a lambda

  bool has(const Tokens& tokens, std::string_view specifier) const;
};

// The declaration that has the specifier at `at`, such as __device__.
Declaration declaration_around(const Tokens& tokens, std::size_t at);

// Whether a word such as alignas stands here, whose parentheses declare nothing.
bool is_annotation(const Tokens& tokens, std::size_t at);

}  // namespace hpclab
