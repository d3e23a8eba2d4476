// The mistakes that are replayed, each with its question and the ways in which people make it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "replay.hpp"
#include "runtime/poison.hpp"

namespace lab2 {

struct Suspect {
  std::string question;
  std::vector<Program> variants;
};

// The likeliest come first, since a small board may fit several.
class Suspects {
 public:
  // A program with halos, on a device or on ranks, does not wrap its rows itself.
  Suspects(Rule rule, std::uint64_t generations, bool has_halos, bool has_blocks,
           const std::vector<Part>& parts)
      : right_{rule, generations} {
    add_generations();
    add_rules();
    if (has_blocks) add_block_halos();
    if (has_halos) add_halos();
    if (parts.size() > 2 && !has_blocks) add_mixed_neighbours(parts);
    if (!has_halos) add_row_wraps();
    add_column_wraps();
    add_index_slips();
    add_mixed_sides();
    add_buffers();
  }

  const std::vector<Suspect>& all() const { return all_; }

 private:
  using Where = bool (Scene::*)() const;

  // Right, except for the neighbours that are `where`.
  static Look wrong(Where where, const Look& look) {
    return [=](const Scene& s) { return (s.*where)() ? look(s) : s.right_neighbour(); };
  }
  // From the second generation on.
  static Look later(const Look& look) {
    return [=](const Scene& s) { return s.generation > 0 ? look(s) : s.right_neighbour(); };
  }
  static Cell dead(const Scene& /*scene*/) { return 0; }
  static Cell filler(const Scene& /*scene*/) { return hpclab::device_poison; }
  static Cell first_value(const Scene& s) { return s.start.at(s.x, s.y); }
  static std::int64_t inside(std::int64_t index, std::int64_t length) {
    return std::clamp<std::int64_t>(index, 0, length - 1);
  }
  // What (0 - 1) % length is in an unsigned type with this largest value.
  static std::int64_t underflowed(std::int64_t index, std::int64_t length, std::uint64_t largest) {
    return index < 0 ? static_cast<std::int64_t>(largest % static_cast<std::uint64_t>(length))
                     : index;
  }

  void add(const std::string& question, const std::vector<Look>& looks) {
    Suspect& suspect = all_.emplace_back(Suspect{question});
    for (const Look& look : looks) {
      suspect.variants.push_back({right_.rule, right_.generations, look});
    }
  }

  void add_generations() {
    const auto [rule, count] = std::pair(right_.rule, right_.generations);
    all_.push_back({"The board is unchanged. Is the new generation the one that is handed back?",
                    {{rule, 0}}});
    if (count > 1) {
      all_.push_back(
          {"That is the board of one generation earlier. Are the buffers swapped after "
           "each generation, and is the newer one handed back?",
           {{rule, count - 1}}});
    }
    if (count > 2) {
      all_.push_back(
          {"That is generation 1. Does each generation start from the one before?", {{rule, 1}}});
    }
    all_.push_back({"That is the board of one generation later. Does the loop run once too often?",
                    {{rule, count + 1}}});
  }

  void add_rules() {
    const auto [rule, count] = std::pair(right_.rule, right_.generations);
    all_.push_back({"That is what B3/S23 gives, but the rule is " + name_of(rule) +
                        ". Is the game's rule used?",
                    {{conway, count}}});
    all_.push_back({"Is the cell counted as one of its own neighbours?",
                    {{.rule = rule, .generations = count, .counts_itself = true}}});
    all_.push_back({"Are birth and survival swapped?", {{{rule.survival, rule.birth}, count}}});
  }

  void add_halos() {
    constexpr Where halo = &Scene::is_in_halo;
    constexpr Where row = &Scene::is_in_halo_row;
    add("Are the halos swapped? The halo above takes the bottom row of the strip above.",
        {wrong(row, [](const Scene& s) {
          return s.now.at(s.x, s.y < s.rows.first ? s.rows.end : s.rows.first - 1);
        })});
    add("Are the halos filled before each generation, the first included?",
        {wrong(halo, dead), wrong(halo, filler), wrong(row, dead), wrong(row, filler)});
    add("Are the halos stale? They must be exchanged anew in every generation.",
        {wrong(halo, first_value), later(wrong(halo, dead)), later(wrong(halo, filler)),
         wrong(halo, [](const Scene& s) { return s.earlier.at(s.x, s.y); })});
    add("Do the halos come from the rank's own strip, instead of its neighbours'?",
        {wrong(row, [](const Scene& s) {
          return s.now.at(s.x, s.y < s.rows.first ? s.rows.end - 1 : s.rows.first);
        })});
    add("Are the first and the last strip neighbours? The board is a torus.",
        {wrong(&Scene::is_past_top_or_bottom, dead), wrong(&Scene::is_past_top_or_bottom, filler)});
    for (const bool above : {true, false}) {
      const auto one_side = [=](const Look& look) {
        return wrong(row, [=](const Scene& s) {
          return (s.y < s.rows.first) == above ? look(s) : s.right_neighbour();
        });
      };
      add(std::string("Is the halo ") + (above ? "above" : "below") + " the strip filled?",
          {one_side(dead), one_side(filler)});
    }
  }

  void add_mixed_neighbours(const std::vector<Part>& parts) {
    add("Are the neighbours mixed up? The rank above holds the rows with the lower numbers.",
        {wrong(&Scene::is_in_halo_row, [parts](const Scene& s) {
          const bool is_above = s.y < s.rows.first;
          const std::int64_t opposite =
              Grid::wrapped(is_above ? s.rows.end : s.rows.first - 1, s.now.height);
          const Part* other = owner_of(parts, 0, static_cast<std::uint64_t>(opposite));
          if (other == nullptr) return unknown_cell;
          const std::uint64_t face = other->first_row + (is_above ? other->rows - 1 : 0);
          return s.now.at(s.x, static_cast<std::int64_t>(face));
        })});
  }

  void add_block_halos() {
    const auto corner = [](const Look& look) {
      return wrong(&Scene::is_in_halo_row, [=](const Scene& s) {
        return s.columns.holds(s.x) ? s.right_neighbour() : look(s);
      });
    };
    add("Are the halos' corners exchanged? They come from the diagonal neighbours.",
        {corner(dead), corner(filler), corner(first_value),
         corner([](const Scene& s) { return s.earlier.at(s.x, s.y); })});
    add("Are the left and right halos swapped?",
        {wrong(&Scene::is_in_halo_column, [](const Scene& s) {
          return s.now.at(s.x < s.columns.first ? s.columns.end : s.columns.first - 1, s.y);
        })});
    add("Are the left and right halos filled?",
        {wrong(&Scene::is_in_halo_column, dead), wrong(&Scene::is_in_halo_column, filler)});
  }

  void add_row_wraps() {
    constexpr Where past = &Scene::is_past_top_or_bottom;
    add("Do the rows wrap? The row above the first is the last.",
        {wrong(past, dead),
         wrong(past, [](const Scene& s) { return s.now.at(s.x, inside(s.y, s.now.height)); })});
  }

  void add_column_wraps() {
    constexpr Where side = &Scene::is_past_side;
    add("Do the columns wrap? The left neighbour of column 0 is the last column.",
        {wrong(side, dead),
         wrong(side, [](const Scene& s) { return s.now.at(inside(s.x, s.now.width), s.y); })});
    add("Does the board wrap at its edges? It is a torus.",
        {wrong(&Scene::is_past_edge, dead), [](const Scene& s) {
           return s.now.at(inside(s.x, s.now.width), inside(s.y, s.now.height));
         }});
  }

  void add_index_slips() {
    constexpr Where side = &Scene::is_past_side;
    const Look next_row = [](const Scene& s) { return s.now.at(s.x, s.y + (s.x < 0 ? -1 : 1)); };
    const Look next_row_of_strip = [=](const Scene& s) {
      const bool is_known = s.rows.holds(s.y) && s.rows.holds(s.y + (s.x < 0 ? -1 : 1));
      return is_known ? next_row(s) : unknown_cell;
    };
    const auto left_only = [](const Look& look) {
      return [=](const Scene& s) { return s.x < 0 ? look(s) : s.right_neighbour(); };
    };
    add("At the left or right edge, is the neighbour taken from another row? The column must wrap "
        "by itself, within its row.",
        {wrong(side, next_row), left_only(next_row), wrong(side, next_row_of_strip),
         left_only(next_row_of_strip)});

    std::vector<Look> underflows;
    for (const std::uint64_t largest : {std::uint64_t{UINT32_MAX}, std::uint64_t{UINT64_MAX}}) {
      const auto x = [=](const Scene& s) { return underflowed(s.x, s.now.width, largest); };
      const auto y = [=](const Scene& s) { return underflowed(s.y, s.now.height, largest); };
      underflows.emplace_back([=](const Scene& s) { return s.now.at(x(s), s.y); });
      underflows.emplace_back([=](const Scene& s) { return s.now.at(s.x, y(s)); });
      underflows.emplace_back([=](const Scene& s) { return s.now.at(x(s), y(s)); });
    }
    add("Is 1 taken from an unsigned 0 before the %? Add the width or the height first.",
        underflows);
  }

  void add_mixed_sides() {
    std::vector<Look> looks;
    for (const auto& [across, down] : {std::pair(&Grid::height, &Grid::height),
                                       {&Grid::width, &Grid::width},
                                       {&Grid::height, &Grid::width}}) {
      const auto x = [side = across](const Scene& s) { return Grid::wrapped(s.x, s.now.*side); };
      const auto y = [side = down](const Scene& s) { return Grid::wrapped(s.y, s.now.*side); };
      // The % is on every index, or on those that differ from the cell's, or on those past an edge.
      looks.emplace_back([=](const Scene& s) { return s.now.flat(x(s), y(s)); });
      looks.emplace_back([=](const Scene& s) {
        return s.now.flat(s.x == s.cell_x ? s.x : x(s), s.y == s.cell_y ? s.y : y(s));
      });
      looks.emplace_back([=](const Scene& s) {
        return s.now.flat(s.is_past_side() ? x(s) : s.x, s.is_past_top_or_bottom() ? y(s) : s.y);
      });
    }
    add("Are width and height mixed up in the wrap?", looks);
  }

  void add_buffers() {
    const Look newest = [](const Scene& s) { return s.next.at(s.x, s.y); };
    const Look newest_row = [=](const Scene& s) {
      return s.y == s.cell_y ? s.right_neighbour() : newest(s);
    };
    std::vector<Look> looks;
    for (const Look& look : {newest, newest_row}) {
      looks.push_back(look);
      // Halos are copies, which keep the old generation. The wrapped columns may be copies too.
      looks.emplace_back(
          [=](const Scene& s) { return s.is_in_halo() ? s.right_neighbour() : look(s); });
      looks.emplace_back([=](const Scene& s) {
        return s.is_in_halo() || s.is_past_side() ? s.right_neighbour() : look(s);
      });
    }
    add("Is the board updated in place? Every cell must see its neighbours' old generation.",
        looks);

    Suspect& unwritten =
        all_.emplace_back(Suspect{"Is 0 written for a cell that dies or stays dead?"});
    for (const Leftover leftover : {Leftover::last_generation, Leftover::other_buffer}) {
      unwritten.variants.push_back(right_);
      unwritten.variants.back().leftover = leftover;
    }
  }

  Program right_;
  std::vector<Suspect> all_;
};

}  // namespace lab2
