// Judges what the standalone program printed. Its board comes from a formula, so that it needs no
// file and each rank can make its own rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "board.hpp"
#include "checker/checker.hpp"
#include "checker/printed.hpp"
#include "oracle.hpp"

namespace lab2 {

inline constexpr std::uint64_t standalone_generations = 16;

inline Board standalone_board(Size size) {
  constexpr std::uint64_t modulus = 101;
  Board board(size);
  for (std::uint64_t y = 0; y < size.height; ++y) {
    // No side is long enough for the formula to overflow, so the rows repeat.
    if (y >= modulus) {
      std::ranges::copy(board.row(y - modulus), board.row(y).begin());
      continue;
    }
    for (std::uint64_t x = 0; x < size.width; ++x) {
      if ((x * x * 31 + y * y * 17 + x * y * 7 + x + 3 * y) % modulus < 40) board.fill(x, y);
    }
  }
  return board;
}

inline std::size_t occurrences(const std::string& key, const std::string& text) {
  std::size_t count = 0;
  for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
    ++count;
  }
  return count;
}

inline hpclab::checker::Findings wrong_population(Size size, std::uint64_t expected,
                                                  const hpclab::checker::PrintedNumber& printed) {
  const std::string fact = "The population is " + printed.text + ", expected " +
                           std::to_string(expected) + " after " +
                           std::to_string(standalone_generations) + " generations.";
  Board board = standalone_board(size);
  for (std::uint64_t generation = 0; generation <= standalone_generations + 1; ++generation) {
    // A small population could be another generation's by chance.
    const bool is_likely = generation <= 1 || generation + 1 >= standalone_generations;
    if (is_likely && printed.value >= 100 &&
        printed.value == static_cast<double>(board.population())) {
      return {fact, "That is the population of generation " + std::to_string(generation) +
                        ". Is the last generation the one that is downloaded and counted?"};
    }
    board = evolved(std::move(board), conway, 1);
  }
  if (printed.value > 0 && printed.value < 0.6 * static_cast<double>(expected) && expected >= 100) {
    return {fact, "Is it one rank's count, rather than the sum over all ranks?"};
  }
  return {fact};
}

inline hpclab::checker::Findings judge_standalone(Size size, const std::string& printed,
                                                  double elapsed_s) {
  for (const std::string key : {"population:", "seconds:"}) {
    if (const std::size_t times = occurrences(key, printed); times > 1) {
      return {"It printed `" + key + "` " + std::to_string(times) +
              " times. Does every rank print? Let rank 0 alone print, for all of them."};
    }
  }
  const auto population = hpclab::checker::number_after("population:", printed);
  if (!population) return {"It printed no line `population: NUMBER`."};
  const std::uint64_t expected =
      evolved(standalone_board(size), conway, standalone_generations).population();
  if (population->value != static_cast<double>(expected)) {
    return wrong_population(size, expected, *population);
  }
  constexpr double least_seconds_an_update = 1e-13;  // 20 TB/s, beyond several cards' memory
  const auto updates = static_cast<double>(size.cells() * standalone_generations);
  const double least_s = size.cells() >= 1'000'000 ? least_seconds_an_update * updates : 0;
  return hpclab::checker::judge_seconds(printed, {"the loop of generations", least_s, elapsed_s});
}

}  // namespace lab2
