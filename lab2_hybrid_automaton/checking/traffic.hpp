// Judges whether only the halos moved between generations.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

#include "board.hpp"
#include "checker/checker.hpp"
#include "checker/words.hpp"

namespace lab2 {

using hpclab::checker::counted;
using hpclab::checker::Findings;
using hpclab::checker::Folder;
using hpclab::checker::Part;
using hpclab::checker::Traffic;

// What a rank has to move, in bytes.
struct Needs {
  std::uint64_t own;
  std::uint64_t halos;  // in all generations

  // Both leave room for other right designs, such as wider halos or cells of four bytes.
  std::uint64_t most_copied() const { return 5 * own + 9 * halos / 2; }
  std::uint64_t most_sent() const { return std::max(9 * own / 10, 9 * halos / 2) + 1024; }
};

inline Needs needs_of(unsigned rank, const Folder& folder, Size size, std::uint64_t generations) {
  const auto found = std::ranges::find(folder.parts, rank, &Part::rank);
  // A rank that is not listed has no cells, unless it is the only process.
  const Part unlisted{rank, 0, folder.parts.empty() ? size.height : 0, 0, size.width};
  const Part part = found == folder.parts.end() ? unlisted : *found;
  const std::uint64_t sides = part.columns < size.width ? 2 * part.rows + 4 : 0;
  return {part.rows * part.columns, (2 * part.columns + sides) * generations};
}

inline Findings judge_moved_bytes(const Folder& folder, Size size, std::uint64_t generations) {
  std::map<unsigned, std::uint64_t> sent;
  for (const Traffic& line : folder.traffic) {
    if (line.kind == "exchange") sent[line.rank] += line.bytes;
  }
  const Traffic* worst = nullptr;
  for (const Traffic& line : folder.traffic) {
    const Needs needs = needs_of(line.rank, folder, size, generations);
    const bool is_excess = line.kind == "exchange" ? sent[line.rank] > needs.most_sent()
                                                   : line.bytes > needs.most_copied();
    if (is_excess && (worst == nullptr || line.bytes > worst->bytes)) worst = &line;
  }
  if (worst == nullptr) return {};

  const Needs needs = needs_of(worst->rank, folder, size, generations);
  const bool is_exchange = worst->kind == "exchange";
  const std::string whole = folder.parts.empty() ? "board" : "strip";
  return {"The cells are right, but " + worst->place +
              (is_exchange ? " sent " : " " + worst->kind + "ed ") + counted(worst->bytes, "byte") +
              " in " + counted(worst->calls, "call") +
              (folder.parts.empty() ? "." : " on rank " + std::to_string(worst->rank) + "."),
          "The " + whole + " has " + counted(needs.own, "cell") + ", and its halos take " +
              counted(needs.halos, "byte") + " in " + counted(generations, "generation") + ".",
          is_exchange ? "Is the whole strip sent, or the board gathered on one rank? Only the "
                        "faces need to travel."
                      : "Does the whole " + whole +
                            " move in every generation? Between "
                            "generations, only the faces and halos need to."};
}

}  // namespace lab2
