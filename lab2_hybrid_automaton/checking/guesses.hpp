// Asks about the cause of a wrong board, where something points to one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/checker.hpp"
#include "checker/words.hpp"
#include "mismatch.hpp"
#include "setup.hpp"
#include "suspects.hpp"

namespace lab2 {

using hpclab::checker::counted;
using hpclab::checker::Findings;
using hpclab::checker::Folder;
using hpclab::checker::TracedCall;

struct Evidence {
  const Setup& setup;
  const Folder& folder;
  const Board& expected;
  const Mismatch& wrong;

  bool is_all_wrong() const { return wrong.count == setup.size.cells(); }

  const TracedCall* last_call(const std::string& kind) const {
    const auto found =
        std::ranges::find(folder.trace.rbegin(), folder.trace.rend(), kind, &TracedCall::kind);
    return found == folder.trace.rend() ? nullptr : &*found;
  }
};

inline std::optional<std::string> suspect_download(const Evidence& seen) {
  const TracedCall* launch = seen.last_call("launch");
  const TracedCall* download = seen.last_call("download");
  if (launch != nullptr && seen.is_all_wrong()) {
    return launch->place + " launched a kernel. Is the board downloaded after the last generation?";
  }
  if (download != nullptr && seen.folder.parts.size() <= 1 &&
      download->amount + seen.wrong.count == seen.setup.size.cells()) {
    return download->place + " brought back " + std::to_string(download->amount) + " of " +
           counted(seen.setup.size.cells(), "byte") + ". Does the download cover every row?";
  }
  return std::nullopt;
}

inline std::optional<std::string> suspect_launch(const Evidence& seen) {
  const TracedCall* launch = seen.last_call("launch");
  if (launch == nullptr) return std::nullopt;
  const std::string launched =
      launch->place + " launched " +
      (launch->threads_in_block == 0 ? counted(launch->amount, "work-item")
                                     : counted(launch->amount, "block") + " of " +
                                           counted(launch->threads_in_block, "thread"));
  const auto launches = std::ranges::count(seen.folder.trace, "launch", &TracedCall::kind);
  const std::size_t ranks = std::max<std::size_t>(seen.folder.parts.size(), 1);
  if (static_cast<std::uint64_t>(launches) > ranks * seen.setup.generations &&
      !seen.is_all_wrong()) {
    return launched +
           ". Do the launches together cover every row? Does start_rows() honour `first`?";
  }
  return launched +
         (seen.is_all_wrong()
              ? ". Is the buffer that it wrote the one that is downloaded?"
              : ". Do the launches cover every row and column, or is a count rounded down?");
}

// For a board whose wrong cells all hold a filler.
inline std::optional<std::string> suspect_unwritten(const Evidence& seen) {
  const Mismatch& wrong = seen.wrong;
  const std::uint64_t cells = seen.setup.size.cells();
  if (seen.is_all_wrong() && seen.setup.generations == 0) {
    return "With no generations, is the start handed back as it is?";
  }
  if (wrong.should_live == 0 && !seen.is_all_wrong() &&
      wrong.count + seen.expected.population() == cells) {
    return "Only the live cells were written. Is 0 written for a cell that dies or stays dead?";
  }
  if (auto cause = wrong.host_fillers > 0 ? suspect_download(seen) : suspect_launch(seen)) {
    return cause;
  }
  if (seen.is_all_wrong()) return "Is the last generation written to `end`?";
  if (wrong.is_only_on_edges) {
    return "They all lie on the board's edge. Do the loops reach the first and last row and "
           "column?";
  }
  return std::nullopt;
}

inline bool explains(const Grid& replayed, const std::vector<Cell>& actual, const Grid& expected) {
  std::size_t known = 0;
  bool foresees_an_error = false;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (replayed.cells[i] == unknown_cell) continue;
    if (replayed.cells[i] != actual[i]) return false;
    ++known;
    foresees_an_error = foresees_an_error || actual[i] != expected.cells[i];
  }
  return foresees_an_error && 2 * known > actual.size();
}

inline Findings suspect_by_replay(const Evidence& seen, Frame& frame) {
  constexpr std::uint64_t most_updates = 1 << 17;  // under a second, for all suspects together
  constexpr std::size_t most_guesses = 2;
  const Size size = seen.setup.size;
  if (size.cells() * (seen.setup.generations + 1) > most_updates) return {};
  std::vector<Part> parts = seen.folder.parts;
  const auto lies_on_board = [&](const Part& part) {
    return size.holds({part.columns, part.rows}) && part.first_row <= size.height - part.rows &&
           part.first_column <= size.width - part.columns;
  };
  if (!std::ranges::all_of(parts, lies_on_board)) return {};
  const bool has_halos = !parts.empty() || !seen.folder.trace.empty();
  if (parts.empty()) parts.push_back({0, 0, size.height, 0, size.width});

  std::vector<Cell> actual;
  for (std::uint64_t y = 0; y < size.height; ++y) {
    std::ranges::copy(frame.row(y), std::back_inserter(actual));
  }
  const Grid start(seen.setup.first_board());
  const Grid expected(seen.expected);
  const auto fits = [&](const Program& program) {
    return explains(replay(program, start, parts), actual, expected);
  };
  const Suspects suspects(seen.setup.rule, seen.setup.generations, has_halos,
                          seen.folder.parts.size() == 1 || !column_seams(parts, size).empty(),
                          parts);
  Findings questions;
  for (const Suspect& suspect : suspects.all()) {
    if (std::ranges::any_of(suspect.variants, fits)) questions.push_back(suspect.question);
  }
  if (questions.size() > most_guesses) {
    questions.resize(most_guesses);
    questions.emplace_back(
        "Other mistakes would give these cells too. A larger, random board tells them apart.");
  }
  return questions;
}

inline Findings guess_causes(const Evidence& seen, Frame& actual) {
  const Mismatch& wrong = seen.wrong;
  if (wrong.host_fillers + wrong.device_fillers == wrong.count) {
    const std::optional<std::string> cause = suspect_unwritten(seen);
    return cause ? Findings{*cause} : Findings{};
  }
  if (wrong.other_bytes == wrong.count && wrong.should_live == wrong.count) {
    return {"A live cell must be exactly 1. Is the rule's bit shifted down, and masked with & 1?"};
  }
  // Boards with a row for every rank come first, and were right.
  const auto idle = std::ranges::find(seen.folder.parts, std::uint64_t{0}, &Part::rows);
  if (idle != seen.folder.parts.end()) {
    return {"Rank " + std::to_string(idle->rank) +
            " has no rows, and so no face to send. Is it left out of the exchange?"};
  }
  return suspect_by_replay(seen, actual);
}

}  // namespace lab2
