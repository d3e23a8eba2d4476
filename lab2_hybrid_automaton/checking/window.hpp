// Draws the cells round the first wrong one, as they were, should be, and are.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "cell_files.hpp"
#include "mismatch.hpp"
#include "seams.hpp"

namespace lab2 {

// Neighbouring rows or columns. On a board that is larger than the window they go round its edge,
// as a cell's neighbours do.
inline std::vector<std::uint64_t> indices_round(std::uint64_t middle, std::uint64_t most,
                                                std::uint64_t length) {
  const std::uint64_t first = length <= most ? 0 : middle + length - most / 2;
  std::vector<std::uint64_t> indices(std::min(most, length));
  for (std::uint64_t i = 0; i < indices.size(); ++i) indices[i] = (first + i) % length;
  return indices;
}

inline char mark_of(Cell actual, bool should_live) {
  if (actual > 1) return '?';
  if (actual == 1) return should_live ? 'o' : 'X';
  return should_live ? '_' : '.';
}

class Window {
 public:
  Window(Size size, const Mismatch& wrong, const std::vector<Part>& parts)
      : rows_(indices_round(wrong.y, row_seams(parts, size).empty() ? 7 : 5, size.height)),
        columns_(indices_round(wrong.x, 18, size.width)),
        row_seams_(row_seams(parts, size)),
        column_seams_(column_seams(parts, size)) {
    // Small boards are shown whole, since their seams take few lines more.
    if (size.height <= 7 && parts.size() <= 3) rows_ = indices_round(0, 7, size.height);
    lines_.resize(rows_.size() + 1);
    lines_[0] = "row";
    for (std::size_t i = 0; i < rows_.size(); ++i) lines_[i + 1] = std::to_string(rows_[i]);
    const std::size_t digits = longest_line();
    for (std::string& line : lines_) line.insert(0, digits - line.size(), ' ');
  }

  void add_board(const std::string& title, const Board& board) {
    add_panel(title,
              [&](std::uint64_t x, std::uint64_t y) { return board.alive(x, y) ? 'o' : '.'; });
  }

  void add_actual(Frame& actual, const Board& expected) {
    add_panel("actual", [&](std::uint64_t x, std::uint64_t y) {
      const char mark = mark_of(actual.row(y)[x], expected.alive(x, y));
      marks_ += mark;
      return mark;
    });
  }

  std::vector<std::string> lines() const {
    std::vector<std::string> all{lines_[0]};
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (i > 0 && row_seams_.lies_before(rows_[i])) all.push_back(seam_line());
      all.push_back(lines_[i + 1]);
    }
    all.push_back(legend());
    return all;
  }

 private:
  template <typename Mark>
  void add_panel(const std::string& title, Mark mark_at) {
    const std::size_t start = longest_line() + 3;
    for (std::string& line : lines_) line.resize(start, ' ');
    lines_[0] += title;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      for (const std::uint64_t x : columns_) {
        if (x != columns_.front() && column_seams_.lies_before(x)) lines_[i + 1] += '|';
        lines_[i + 1] += mark_at(x, rows_[i]);
      }
    }
  }

  std::size_t longest_line() const {
    return std::ranges::max(lines_, {}, &std::string::size).size();
  }

  std::string seam_line() const {
    std::string line = lines_[1];
    const std::size_t number_end = line.find(' ', line.find_first_not_of(' '));
    for (std::size_t i = 0; i < line.size(); ++i) {
      line[i] = i < number_end || line[i] == ' ' ? ' ' : '-';
    }
    return line + " seam";
  }

  std::string legend() const {
    std::string text = "Columns " + std::to_string(columns_.front()) + " to " +
                       std::to_string(columns_.back()) + ". o alive";
    const auto explain = [&](const std::string& where, char mark, const std::string& meaning) {
      if (where.find(mark) != std::string::npos) text += std::string(", ") + mark + " " + meaning;
    };
    explain(marks_, 'X', "wrongly alive");
    explain(marks_, '_', "wrongly dead");
    explain(marks_, '?', "neither 0 nor 1");
    explain(lines_[1], '|', "seam");
    return text + ".";
  }

  std::vector<std::uint64_t> rows_;
  std::vector<std::uint64_t> columns_;
  Seams row_seams_;
  Seams column_seams_;
  std::vector<std::string> lines_;  // the titles, and then one for each row
  std::string marks_;               // those of the actual cells
};

}  // namespace lab2
