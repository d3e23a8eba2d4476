// Judges a board, and puts a wrong one into words and a picture.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>

#include "checker/checker.hpp"
#include "checker/words.hpp"
#include "guesses.hpp"
#include "mismatch.hpp"
#include "oracle.hpp"
#include "setup.hpp"
#include "window.hpp"

namespace lab2 {

using hpclab::checker::counted;
using hpclab::checker::Findings;
using hpclab::checker::Folder;

inline std::string describe_extent(const Setup& setup, const Mismatch& wrong) {
  const std::string when = "After " + counted(setup.generations, "generation") + ", ";
  const std::uint64_t cells = setup.size.cells();
  if (cells == 1) return when + "the only cell is wrong.";
  if (wrong.count == cells) return when + "all " + counted(cells, "cell") + " are wrong.";
  return when + std::to_string(wrong.count) + " of " + counted(cells, "cell") +
         (wrong.count == 1 ? " is" : " are") + " wrong.";
}

inline std::string describe_first(const Mismatch& wrong, const std::vector<Part>& parts) {
  const Part* owner = parts.size() > 1 ? owner_of(parts, wrong.x, wrong.y) : nullptr;
  const std::string where = std::string(wrong.count == 1 ? "It" : "The first") + " is in row " +
                            std::to_string(wrong.y) + ", column " + std::to_string(wrong.x) +
                            (owner == nullptr ? "" : ", on rank " + std::to_string(owner->rank));
  if (wrong.actual == hpclab::host_poison) return where + ", and was never written.";
  if (wrong.actual == hpclab::device_poison) {
    return where + ", and came back from the device before anything wrote it.";
  }
  return where + (wrong.actual > 1 ? ", and holds " + std::to_string(wrong.actual) + "." : ".");
}

inline bool lies_on_seams(const Mismatch& wrong) {
  return wrong.near_seams == wrong.count && wrong.has_cells_far_from_seams;
}

inline Findings explain(const Setup& setup, const Folder& folder, const Board& expected,
                        Frame& actual, const Mismatch& wrong) {
  // The generation before costs a second run of the oracle, and a second board.
  constexpr std::uint64_t most_updates_again = std::uint64_t{1} << 31;
  Window window(setup.size, wrong, folder.parts);
  if (setup.generations > 0 && setup.generations * setup.size.cells() <= most_updates_again) {
    window.add_board("before", evolved(setup.first_board(), setup.rule, setup.generations - 1));
  }
  window.add_board("expected", expected);
  window.add_actual(actual, expected);

  Findings findings{describe_extent(setup, wrong) + " " + describe_first(wrong, folder.parts)};
  for (const std::string& line : window.lines()) findings.push_back(line);
  if (lies_on_seams(wrong)) {
    findings.push_back("Every wrong cell lies within " + counted(setup.generations, "cell") +
                       " of a seam between ranks.");
  }
  for (const std::string& guess : guess_causes({setup, folder, expected, wrong}, actual)) {
    findings.push_back(guess);
  }
  return findings;
}

inline Findings judge_board(const Setup& setup, const Folder& folder) {
  std::error_code missing;
  if (std::filesystem::file_size(folder.output, missing) != setup.frames() * setup.size.cells()) {
    return {"The program did not hand back the whole board."};
  }
  const Board expected = evolved(setup.first_board(), setup.rule, setup.generations);
  Frame actual(folder.output, setup.size, setup.frames() - 1);
  const Mismatch wrong = compare(expected, actual, folder.parts, setup.generations);
  return wrong.count == 0 ? Findings{} : explain(setup, folder, expected, actual, wrong);
}

}  // namespace lab2
