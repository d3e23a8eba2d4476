// Calls the student's function, in the student's process. HPCLAB_CALLS is the step's `calls`, and
// its parameters say how the ranks share the board.

#include "runtime/driver.hpp"

#include <type_traits>
#include <vector>

#include "life.hpp"

#ifndef HPCLAB_CALLS
#define HPCLAB_CALLS evolve
#endif

namespace {

using hpclab::Case;
using hpclab::Tile;

// An animation has several frames, and each is computed from the one before.
template <typename Evolve>
hpclab::Call bind_frames(Case& loaded, const Game& game, const Tile& own, Evolve evolve_part) {
  const Cell* start = loaded.input<Cell>("start", game.width, game.height, own);
  std::vector<Cell*> frames(Case::parameter("frames"));
  for (Cell*& frame : frames) frame = loaded.output<Cell>("end", game.width, game.height, own);
  return [=] {
    hpclab::Reported sum;
    const auto generation_of = [&](std::size_t frame) {
      return game.generations * frame / frames.size();
    };
    for (std::size_t i = 0; i < frames.size(); ++i) {
      Game leg = game;
      leg.generations = generation_of(i + 1) - generation_of(i);
      sum += evolve_part(leg, i == 0 ? start : frames[i - 1], frames[i]);
    }
    return sum;
  };
}

template <typename Evolve>
hpclab::Call bind_strips(Case& loaded, const Game& game, Evolve* function) {
  const Tile own = hpclab::share_out(game.width, game.height, strip_of, [&](int rank, int ranks) {
    const Strip strip = strip_of(game.height, rank, ranks);
    return Tile{strip.first_row, strip.rows, 0, game.width};
  });
  return bind_frames(loaded, game, own, [=](const Game& leg, const Cell* start, Cell* end) {
    return function(leg, {own.first_row, own.rows}, start, end);
  });
}

template <typename Evolve>
hpclab::Call bind_blocks(Case& loaded, const Game& game, Evolve* function) {
  const Tile own = hpclab::share_out(
      game.width, game.height, block_of,
      [&](int rank, int ranks) {
        const Block block = block_of(game.width, game.height, rank, ranks);
        return Tile{block.first_row, block.rows, block.first_column, block.columns};
      },
      hpclab::Cuts::both_ways);
  return bind_frames(loaded, game, own, [=](const Game& leg, const Cell* start, Cell* end) {
    return function(leg, {own.first_row, own.rows, own.first_column, own.columns}, start, end);
  });
}

// Only the branch that is taken refers to the student's functions.
template <typename Evolve>
hpclab::Call bind_game(Case& loaded, const Game& game, Evolve* function) {
  if constexpr (std::is_same_v<Evolve, decltype(evolve_strip)>) {
    return bind_strips(loaded, game, function);
  } else if constexpr (std::is_same_v<Evolve, decltype(evolve_block)>) {
    return bind_blocks(loaded, game, function);
  } else {
    return bind_frames(loaded, game, {0, game.height, 0, game.width}, function);
  }
}

}  // namespace

hpclab::Call hpclab::bind_call(Case& loaded) {
  const Rule rule{static_cast<unsigned>(Case::parameter("birth")),
                  static_cast<unsigned>(Case::parameter("survival"))};
  const Game game{Case::parameter("width"), Case::parameter("height"),
                  Case::parameter("generations"), rule};
  return bind_game(loaded, game, HPCLAB_CALLS);
}
