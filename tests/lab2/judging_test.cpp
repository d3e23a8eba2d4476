// Lab 2's oracle and feedback, against programs that are written as a student would write them.

#include <gmock/gmock.h>

#include <random>

#include "checking/explain.hpp"
#include "checking/standalone.hpp"
#include "checking/traffic.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace lab2 {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Cells = std::vector<Cell>;

enum class Slip {
  none,
  in_place,
  next_row,
  no_column_wrap,
  wrap_by_height,
  underflow,
  counts_itself,
  dead_unwritten,
  halos_swapped,
  halos_stale,
  halos_unfilled,
  own_halos,
  no_corners
};

// A part of the board, with a ring of halo cells.
class Tile {
 public:
  Tile(Size size, const Part& part, Slip slip)
      : size_(size), part_(part), slip_(slip), cells_((part.rows + 2) * (part.columns + 2)) {}

  void load(const Cells& board, bool is_first) {
    for (std::size_t row = 0; row < part_.rows + 2; ++row) {
      for (std::size_t column = 0; column < part_.columns + 2; ++column) {
        if (is_filled(column, row, is_first)) at(column, row) = board[source_of(column, row)];
      }
    }
  }

  void step(Rule rule, Cells& board) {
    for (std::size_t row = 1; row <= part_.rows; ++row) {
      for (std::size_t column = 1; column <= part_.columns; ++column) {
        int count = slip_ == Slip::counts_itself ? 0 : -at(column, row);
        for (std::size_t i = 0; i < 9; ++i) count += at(column + i % 3 - 1, row + i / 3 - 1);
        const Cell next = (at(column, row) == 1 ? rule.survival : rule.birth) >> count & 1;
        if (slip_ == Slip::in_place) at(column, row) = next;
        if (slip_ == Slip::dead_unwritten && next == 0) continue;
        board[(part_.first_row + row - 1) * size_.width + part_.first_column + column - 1] = next;
      }
    }
  }

 private:
  Cell& at(std::size_t column, std::size_t row) {
    return cells_[row * (part_.columns + 2) + column];
  }

  bool is_filled(std::size_t column, std::size_t row, bool is_first) const {
    const bool is_halo = row == 0 || row > part_.rows;
    const bool is_side = column == 0 || column > part_.columns;
    if (slip_ == Slip::halos_unfilled || (slip_ == Slip::halos_stale && !is_first)) return !is_halo;
    if (slip_ == Slip::no_corners) return !is_halo || !is_side;
    return slip_ != Slip::no_column_wrap || !is_side;
  }

  std::size_t source_of(std::size_t column, std::size_t row) const {
    const auto [width, height] = size_;
    if (row == 0 || row > part_.rows) {
      if (slip_ == Slip::halos_swapped) row = part_.rows + 1 - row;
      if (slip_ == Slip::own_halos) row = row == 0 ? part_.rows : 1;
    }
    const std::size_t start = (part_.first_row + row + height - 1) % height * width;
    const std::size_t x = part_.first_column + column - 1;
    if (slip_ == Slip::next_row) return (start + x + size_.cells()) % size_.cells();
    if (slip_ == Slip::wrap_by_height && x >= width) return start + (x + height) % height;
    return start + (slip_ == Slip::underflow ? x : x + width) % width;
  }

  Size size_;
  Part part_;
  Slip slip_;
  Cells cells_;
};

class BoardFeedback : public testing::Test {
 protected:
  Cells play(Slip slip, Rule rule, std::uint64_t generations) const {
    std::ostringstream input;
    write_cells(game.first_board(), input);
    const std::string bytes = input.str();
    Cells board(bytes.begin(), bytes.end());
    std::vector<Tile> tiles;
    for (const Part& part : folder.parts) tiles.emplace_back(game.size, part, slip);
    if (tiles.empty()) {
      tiles.emplace_back(game.size, Part{0, 0, game.size.height, 0, game.size.width}, slip);
    }
    for (std::uint64_t generation = 0; generation < generations; ++generation) {
      for (Tile& tile : tiles) tile.load(board, generation == 0);
      for (Tile& tile : tiles) tile.step(rule, board);
    }
    return board;
  }
  Cells play(Slip slip = Slip::none) const { return play(slip, game.rule, game.generations); }

  std::string judge(const Cells& output) const {
    hpclab::write_file(folder.output, std::string(output.begin(), output.end()));
    return hpclab::join(judge_board(game, folder), "\n");
  }

  void use_three_strips() {
    folder.parts = {{0, 0, 6, 0, 35}, {1, 6, 6, 0, 35}, {2, 12, 6, 0, 35}};
  }

  hpclab::Scratch scratch;
  Folder folder{scratch.path() / "output"};
  lab2::Setup game{.size = {35, 18}, .generations = 1, .seed = 7};
};

TEST_F(BoardFeedback, TheOracleAgreesWithCountingOnAnyShapeAndRule) {
  std::mt19937 random(1);
  for (const std::uint64_t width : {1U, 2U, 3U, 8U, 63U, 64U, 65U, 127U, 128U, 129U, 200U, 321U}) {
    for (const std::uint64_t height : {1U, 2U, 3U, 9U}) {
      game = {.size = {width, height}, .generations = random() % 5, .seed = random()};
      game.rule = {static_cast<unsigned>(random() % 512), static_cast<unsigned>(random() % 512)};
      EXPECT_EQ(judge(play()), "") << game.label();
    }
  }
}

TEST_F(BoardFeedback, ShowsTheCellsRoundTheFirstWrongOneWithTheSeams) {
  game = {.size = {5, 5}, .generations = 1, .start = Start::blinker};
  folder.parts = {{0, 0, 3, 0, 5}, {1, 3, 2, 0, 5}};
  EXPECT_EQ(
      judge(play(Slip::halos_unfilled)),
      R"(After 1 generation, 3 of 25 cells are wrong. The first is in row 0, column 0, on rank 0.
row   before   expected   actual
  0   ....o    o..oo      _..__
  1   ....o    .....      .....
  2   .....    .....      .....
      -----    -----      ----- seam
  3   .....    .....      .....
  4   ....o    .....      .....
Columns 0-4: o alive, _ wrongly dead.
Every wrong cell lies within 1 cell of a seam between ranks.
Are the halos swapped? The halo above takes the bottom row of the strip above.
Are the halos filled before each generation, the first included?
Other mistakes would give these cells too. A larger, random board tells them apart.)");
}

TEST_F(BoardFeedback, OnlyTheLastFrameIsJudged) {
  game.output = Output::gif;
  game.generations = 2;
  Cells frames(game.size.cells());
  EXPECT_THAT(judge(frames), HasSubstr("did not hand back the whole board"));
  std::ranges::copy(play(), std::back_inserter(frames));
  EXPECT_EQ(judge(frames), "");
}

TEST_F(BoardFeedback, AsksAboutTheSlipOfOneProcess) {
  for (const auto& [slip, question] : {std::pair(Slip::in_place, "updated in place?"),
                                       {Slip::next_row, "taken from another row?"},
                                       {Slip::no_column_wrap, "Do the columns wrap?"},
                                       {Slip::halos_unfilled, "Do the rows wrap?"},
                                       {Slip::wrap_by_height, "width and height mixed up"},
                                       {Slip::underflow, "an unsigned 0"},
                                       {Slip::counts_itself, "its own neighbours?"},
                                       {Slip::dead_unwritten, "Is 0 written"}}) {
    const std::string feedback = judge(play(slip));
    EXPECT_THAT(feedback, AllOf(HasSubstr(question), Not(HasSubstr("seam"))));
    EXPECT_EQ(std::ranges::count(feedback, '?'), 1) << feedback;
  }
}

TEST_F(BoardFeedback, AsksAboutTheHalosAndNamesTheSeams) {
  use_three_strips();
  game.generations = 2;
  for (const auto& [slip, question] : {std::pair(Slip::halos_swapped, "halos swapped?"),
                                       {Slip::halos_stale, "halos stale?"},
                                       {Slip::halos_unfilled, "halos filled"},
                                       {Slip::own_halos, "own strip"}}) {
    const std::string feedback = judge(play(slip));
    EXPECT_THAT(feedback, AllOf(HasSubstr(question), HasSubstr("within 2 cells of a seam")));
    EXPECT_EQ(std::ranges::count(feedback, '?'), 1) << feedback;
  }
  EXPECT_THAT(judge(play(Slip::counts_itself)), Not(HasSubstr("of a seam")));
}

TEST_F(BoardFeedback, AsksAboutTheCornersOfBlocks) {
  folder.parts = {{0, 0, 9, 0, 4}, {1, 0, 9, 4, 31}, {2, 9, 9, 0, 4}, {3, 9, 9, 4, 31}};
  EXPECT_THAT(judge(play(Slip::no_corners)), AllOf(HasSubstr("corners"), HasSubstr("| seam")));
}

TEST_F(BoardFeedback, AsksAboutTheRuleAndTheGenerations) {
  game.rule = high_life;
  game.generations = 3;
  EXPECT_THAT(judge(play(Slip::none, conway, 3)), HasSubstr("but the rule is B36/S23"));
  EXPECT_THAT(judge(play(Slip::none, high_life, 0)), HasSubstr("unchanged"));
  EXPECT_THAT(judge(play(Slip::none, {high_life.survival, high_life.birth}, 3)),
              HasSubstr("birth and survival"));
  EXPECT_THAT(judge(play(Slip::none, high_life, 1)), HasSubstr("That is generation 1."));
  EXPECT_THAT(judge(play(Slip::none, high_life, 2)), HasSubstr("one generation earlier"));
  EXPECT_THAT(judge(play(Slip::none, high_life, 4)), HasSubstr("one generation later"));
}

TEST_F(BoardFeedback, AsksNothingWhenNoMistakeExplainsEveryCell) {
  Cells board = play(Slip::in_place);
  board[300] ^= 1;
  EXPECT_THAT(judge(board), AllOf(HasSubstr("wrong"), Not(HasSubstr("?"))));
}

TEST_F(BoardFeedback, TellsFillersFromOtherBytes) {
  const auto with = [&](Cell old_value, Cell new_value) {
    Cells board = play();
    std::ranges::replace(board, old_value, new_value);
    return judge(board);
  };
  EXPECT_THAT(with(0, hpclab::host_poison),
              AllOf(HasSubstr("never written"), HasSubstr("Is 0 written")));
  EXPECT_THAT(with(1, 8), AllOf(HasSubstr("holds 8"), HasSubstr("exactly 1")));

  Cells edgeless = play();
  std::fill_n(edgeless.begin(), game.size.width, hpclab::host_poison);
  EXPECT_THAT(judge(edgeless), HasSubstr("Do the loops reach the first and last row"));

  folder.trace = {{"launch", "cuda.cu:21", 2, 256}};
  EXPECT_THAT(judge(Cells(game.size.cells(), hpclab::host_poison)),
              HasSubstr("Is the board downloaded"));
  Cells board = play();
  std::fill(board.begin() + 512, board.end(), hpclab::device_poison);
  EXPECT_THAT(judge(board), AllOf(HasSubstr("cuda.cu:21 launched 2 blocks of 256 threads"),
                                  HasSubstr("rounded down?")));
}

TEST_F(BoardFeedback, AsksAboutWhatWasNotHandedBack) {
  folder.trace = {{"download", "cuda.cu:40", 595, 0}};
  Cells board = play();
  std::fill(board.begin() + 595, board.end(), hpclab::host_poison);
  EXPECT_THAT(judge(board), HasSubstr("cuda.cu:40 brought back 595 of 630 bytes"));
  game.generations = 0;
  EXPECT_THAT(judge(Cells(board.size(), hpclab::host_poison)), HasSubstr("With no generations"));
}

std::string judge_moves(const std::vector<Part>& parts, const std::vector<Traffic>& traffic) {
  return hpclab::join(judge_moved_bytes({.parts = parts, .traffic = traffic}, {24, 1003}, 12),
                      "\n");
}

TEST(BoardTraffic, TheBoardMayCrossTheBusOnceButNotInEveryGeneration) {
  EXPECT_EQ(judge_moves({}, {{"upload", "a:1", 0, 24072, 1}, {"upload", "a:2", 0, 576, 24}}), "");
  EXPECT_THAT(judge_moves({}, {{"upload", "a:1", 0, 24072, 1}, {"download", "a:3", 0, 288864, 12}}),
              AllOf(HasSubstr("a:3 downloaded 288864 bytes in 12 calls"), HasSubstr("576 bytes")));
}

TEST(BoardTraffic, AllThatARankSendsCountsTogether) {
  const std::vector<Part> strips{{0, 0, 502, 0, 24}, {1, 502, 501, 0, 24}};
  EXPECT_EQ(judge_moves(strips, {{"exchange", "m:1", 0, 7000, 1}, {"exchange", "m:1", 1, 7000, 1}}),
            "");
  EXPECT_THAT(
      judge_moves(strips, {{"exchange", "m:1", 1, 6000, 1}, {"exchange", "m:2", 1, 7000, 1}}),
      AllOf(HasSubstr("m:2 sent 7000 bytes in 1 call on rank 1"), HasSubstr("gathered")));
}

TEST(BoardTraffic, ABlockMaySendItsSidesToo) {
  EXPECT_EQ(judge_moves({{0, 0, 1003, 0, 12}}, {{"exchange", "m:1", 0, 24408, 48}}), "");
}

TEST_F(BoardFeedback, TheStandaloneProgramPrintsItsPopulationOnceAndItsTime) {
  const auto judge_printed = [](const std::string& printed) {
    return hpclab::join(judge_standalone({120, 120}, printed, 1), "\n");
  };
  // By bgolly, on the formula's board.
  const std::string right = "population: 2991\nseconds: 0.001\n";
  EXPECT_EQ(judge_printed(right), "");
  EXPECT_THAT(judge_printed(right + right), HasSubstr("Does every rank print?"));
  EXPECT_THAT(judge_printed("population: 3\nseconds: 0.001"), HasSubstr("expected 2991"));
  EXPECT_THAT(judge_printed("population: 2991\nseconds: 20"), HasSubstr("Is it in seconds?"));
  EXPECT_THAT(judge_printed("2991"), HasSubstr("no line `population: NUMBER`"));
}

}  // namespace
}  // namespace lab2
