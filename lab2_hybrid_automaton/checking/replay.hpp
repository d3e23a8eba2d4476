// Plays a small game as a program with a given mistake would, a byte for each cell. A mistake whose
// replay gives the program's very board is worth asking about.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "board.hpp"
#include "cell_files.hpp"
#include "rule.hpp"
#include "seams.hpp"

namespace lab2 {

// What lies outside the program's arrays, and every cell that follows from it.
inline constexpr Cell unknown_cell = 2;

struct Grid {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::vector<Cell> cells;

  explicit Grid(const Board& board)
      : width(static_cast<std::int64_t>(board.size().width)),
        height(static_cast<std::int64_t>(board.size().height)) {
    for (std::uint64_t y = 0; y < board.size().height; ++y) {
      for (std::uint64_t x = 0; x < board.size().width; ++x) {
        cells.push_back(board.alive(x, y) ? 1 : 0);
      }
    }
  }

  static std::int64_t wrapped(std::int64_t index, std::int64_t length) {
    return index >= 0 && index < length ? index : (index % length + length) % length;
  }
  std::size_t index(std::int64_t x, std::int64_t y) const {
    return static_cast<std::size_t>(wrapped(y, height) * width + wrapped(x, width));
  }
  Cell at(std::int64_t x, std::int64_t y) const { return cells[index(x, y)]; }
  // As y * width + x reads it, with neither wrapped.
  Cell flat(std::int64_t x, std::int64_t y) const {
    const std::int64_t offset = y * width + x;
    return offset < 0 || offset >= width * height ? unknown_cell
                                                  : cells[static_cast<std::size_t>(offset)];
  }
};

// A rank's rows or columns.
struct Span {
  std::int64_t first = 0;
  std::int64_t end = 0;

  bool holds(std::int64_t index) const { return index >= first && index < end; }
};

// The moment at which one cell looks at one neighbour.
struct Scene {
  Grid start;
  Grid earlier = start;  // the generation before `now`
  Grid now = start;
  Grid next = start;  // up to the cell; from there on it is as `now`
  std::uint64_t generation = 0;

  Span rows;  // of the cell's rank
  Span columns;
  std::int64_t cell_x = 0;
  std::int64_t cell_y = 0;
  std::int64_t x = 0;  // the neighbour's place, not yet wrapped
  std::int64_t y = 0;

  Cell right_neighbour() const { return now.at(x, y); }
  bool is_past_side() const { return x < 0 || x >= now.width; }
  bool is_past_top_or_bottom() const { return y < 0 || y >= now.height; }
  bool is_past_edge() const { return is_past_side() || is_past_top_or_bottom(); }
  bool is_in_halo_row() const { return !rows.holds(y); }
  bool is_in_halo_column() const {
    return !columns.holds(x) && columns.end - columns.first < now.width;
  }
  bool is_in_halo() const { return is_in_halo_row() || is_in_halo_column(); }
};

using Look = std::function<Cell(const Scene&)>;

// What a cell that should be dead holds, if only live cells are written.
enum class Leftover { none, last_generation, other_buffer };

// By default, a right program.
struct Program {
  Rule rule;
  std::uint64_t generations = 0;
  Look look = &Scene::right_neighbour;
  bool counts_itself = false;
  Leftover leftover = Leftover::none;
};

inline Cell next_cell(const Program& program, Scene& scene) {
  const Cell self = scene.now.at(scene.cell_x, scene.cell_y);
  unsigned count = program.counts_itself ? self : 0;
  bool is_known = self != unknown_cell;
  for (scene.y = scene.cell_y - 1; scene.y <= scene.cell_y + 1; ++scene.y) {
    for (scene.x = scene.cell_x - 1; scene.x <= scene.cell_x + 1; ++scene.x) {
      if (scene.x == scene.cell_x && scene.y == scene.cell_y) continue;
      const Cell neighbour = program.look(scene);
      is_known = is_known && neighbour != unknown_cell;
      count += neighbour;
    }
  }
  if (!is_known) return unknown_cell;
  // A filler makes the count too large for any rule.
  const unsigned mask = self == 1 ? program.rule.survival : program.rule.birth;
  if (count <= 8 && (mask >> count & 1) != 0) return 1;
  if (program.leftover == Leftover::last_generation) return self;
  const bool is_reused = program.leftover == Leftover::other_buffer && scene.generation > 0;
  return is_reused ? scene.earlier.at(scene.cell_x, scene.cell_y) : 0;
}

// `parts` lie on the board, and there is at least one.
inline Grid replay(const Program& program, const Grid& start, const std::vector<Part>& parts) {
  const auto span = [](std::uint64_t first, std::uint64_t count) {
    return Span{static_cast<std::int64_t>(first), static_cast<std::int64_t>(first + count)};
  };
  Scene scene{start};
  for (; scene.generation < program.generations; ++scene.generation) {
    for (const Part& part : parts) {
      scene.rows = span(part.first_row, part.rows);
      scene.columns = span(part.first_column, part.columns);
      for (scene.cell_y = scene.rows.first; scene.cell_y < scene.rows.end; ++scene.cell_y) {
        for (scene.cell_x = scene.columns.first; scene.cell_x < scene.columns.end; ++scene.cell_x) {
          scene.next.cells[start.index(scene.cell_x, scene.cell_y)] = next_cell(program, scene);
        }
      }
    }
    scene.earlier = scene.now;
    scene.now = scene.next;
  }
  return scene.now;
}

}  // namespace lab2
