// The generations that the checker expects. It works another way than the solutions do: no cell's
// neighbours are visited. A count is kept as its binary digits, each in a word for 64 cells, and
// is added as a circuit would add it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "board.hpp"
#include "rule.hpp"

namespace lab2 {

struct Digits {
  Word ones;
  Word twos;
};

constexpr Digits add(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

constexpr Word choose(Word condition, Word if_set, Word if_clear) {
  return if_clear ^ (condition & (if_set ^ if_clear));
}

// For each cell of a row, how many are alive of itself and the two beside it.
struct RowSums {
  std::vector<Word> ones;
  std::vector<Word> twos;

  void count(std::span<const Word> row, std::uint64_t width) {
    ones.resize(row.size());
    twos.resize(row.size());
    const auto store = [&](std::size_t i, Word from_left, Word from_right) {
      const Digits sum = add(row[i] << 1 | from_left, row[i], row[i] >> 1 | from_right);
      ones[i] = sum.ones;
      twos[i] = sum.twos;
    };
    const std::size_t last = row.size() - 1;
    const std::uint64_t last_bit = (width - 1) % 64;
    const Word last_cell = row[last] >> last_bit;
    if (last > 0) store(0, last_cell, row[1] << 63);
    for (std::size_t i = 1; i < last; ++i) store(i, row[i - 1] >> 63, row[i + 1] << 63);
    store(last, last > 0 ? row[last - 1] >> 63 : last_cell, (row[0] & 1) << last_bit);
  }
};

// The rule by the live cells of a 3x3 square, its centre included, as words of equal bits.
struct RuleWords {
  std::array<Word, 10> dead{};
  std::array<Word, 10> alive{};

  explicit RuleWords(Rule rule) {
    for (std::size_t neighbours = 0; neighbours <= 8; ++neighbours) {
      dead[neighbours] = Word{0} - (rule.birth >> neighbours & 1);
      alive[neighbours + 1] = Word{0} - (rule.survival >> neighbours & 1);
    }
  }
};

// `rule` is a copy so that the compiler knows that writing the row leaves it alone.
inline void advance_row(std::span<Word> row, const RowSums& above, const RowSums& level,
                        const RowSums& below, const RuleWords rule) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    const Digits low = add(above.ones[i], level.ones[i], below.ones[i]);
    const Digits high = add(above.twos[i], level.twos[i], below.twos[i]);
    const Digits middle = add(low.twos, high.ones, 0);
    const Digits top = add(middle.twos, high.twos, 0);
    // The square's count is low.ones + 2 middle.ones + 4 top.ones + 8 top.twos.
    const auto of_two = [&](std::size_t count) {
      return choose(low.ones, choose(row[i], rule.alive[count + 1], rule.dead[count + 1]),
                    choose(row[i], rule.alive[count], rule.dead[count]));
    };
    const Word under_four = choose(middle.ones, of_two(2), of_two(0));
    const Word under_eight = choose(middle.ones, of_two(6), of_two(4));
    row[i] = choose(top.twos, of_two(8), choose(top.ones, under_eight, under_four));
  }
}

// Needs no second board: a row is overwritten once its sums have been taken.
inline Board evolved(Board board, Rule rule, std::uint64_t generations) {
  const auto [width, height] = board.size();
  const RuleWords rule_words(rule);
  RowSums first;
  RowSums above;
  RowSums level;
  RowSums below;
  for (std::uint64_t generation = 0; generation < generations; ++generation) {
    above.count(board.row(height - 1), width);
    first.count(board.row(0), width);
    level = first;
    for (std::uint64_t y = 0; y < height; ++y) {
      if (y + 1 < height) below.count(board.row(y + 1), width);
      advance_row(board.row(y), above, level, y + 1 < height ? below : first, rule_words);
      board.trim_row(y);
      std::swap(above, level);
      std::swap(level, below);
    }
  }
  return board;
}

}  // namespace lab2
