#include "compile/symbols.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace hpclab {
namespace {

constexpr std::array clock_functions = {"clock_gettime", "clock_nanosleep", "nanosleep",
                                        "std::chrono::_V2::steady_clock::now()"};

bool is_reserved(const Symbol& symbol, const Words& traced_functions) {
  const std::string& name = symbol.name;
  if (name.starts_with("__wrap_") || name.starts_with("__real_") || name.starts_with("PMPI_")) {
    return true;
  }
  // Of the driver, a student may use only what the public headers declare.
  if (name.starts_with("hpclab::given::")) return symbol.is_defined;
  if (name.starts_with("hpclab::")) {
    return symbol.is_global || !symbol.is_defined;
  }
  return symbol.is_defined &&
         (std::count(traced_functions.begin(), traced_functions.end(), name) > 0 ||
          std::count(clock_functions.begin(), clock_functions.end(), name) > 0);
}

// "cub::" must not match "my_cub::".
bool uses(const std::string& name, const std::string& library) {
  for (auto at = name.find(library); at != std::string::npos; at = name.find(library, at + 1)) {
    if (at == 0 || contains(" <(,&*", name.substr(at - 1, 1))) return true;
  }
  return false;
}

}  // namespace

Command symbols_command(const fs::path& object) { return {.words = {"nm", "--demangle", object}}; }

// A line is an address or blanks, a letter for the kind, and the name.
std::vector<Symbol> parse_symbols(const std::string& listing) {
  constexpr std::size_t kind_column = 17;
  std::vector<Symbol> symbols;
  for (const std::string& line : lines_of(listing)) {
    if (line.size() <= kind_column + 2) continue;
    const std::string kind = line.substr(kind_column, 1);
    symbols.push_back({line.substr(kind_column + 2), line[0] != ' ', contains("TDBRi", kind)});
  }
  return symbols;
}

Lines refuse_symbols(const std::vector<Symbol>& symbols, const Words& traced_functions,
                     const Words& forbidden) {
  for (const Symbol& symbol : symbols) {
    if (symbol.name == "main" && symbol.is_defined) {
      return {"It defines main(). In this step the grader has its own, which calls your function."};
    }
    if (is_reserved(symbol, traced_functions)) {
      return {fmt::format("It {} {}, which is reserved for the grader.",
                          symbol.is_defined ? "defines" : "uses", symbol.name)};
    }
    for (const std::string& library : forbidden) {
      if (uses(symbol.name, library)) {
        return {fmt::format("It uses {}, but this step is about writing that code yourself.",
                            split(library, ':').front())};
      }
    }
  }
  return {};
}

}  // namespace hpclab
