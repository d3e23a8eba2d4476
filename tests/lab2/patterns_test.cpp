// Lab 2's options, and the files that it reads and writes.

#include <gmock/gmock.h>

#include <sstream>

#include "checking/portrait.hpp"
#include "checking/rle_writer.hpp"
#include "checking/setup.hpp"

namespace lab2 {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Texts = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

// The live cells' rectangle, with / after each row.
std::string drawn(const std::string& text) {
  const PatternFile file("p", text, {});
  const Board board = file.centred_on(file.extent());
  std::string rows;
  for (std::uint64_t y = 0; y < board.size().height; ++y) {
    for (std::uint64_t x = 0; x < board.size().width; ++x) rows += board.alive(x, y) ? 'o' : '.';
    rows += '/';
  }
  return rows;
}

template <typename Call>
std::string refusal_of(Call call) {
  try {
    call();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "accepted";
}

Setup setup_of(const std::string& line) {
  Texts words;
  std::istringstream stream(line);
  for (std::string word; stream >> word;) words.push_back(word);
  hpclab::checker::Options options(words);
  return read_setup(options, 1);
}

TEST(PatternFiles, AGliderIsReadHoweverItWasSaved) {
  for (const std::string& text : Texts{
           "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
           "#N Glider\r\n#O Someone\r\n#C Hello!\r\nx = 3, y = 3, rule = b3/s23\r\nbob$2bo$3o!",
           "#C old Mac\rx=3,y=3\rbo$2bo$3o!\r",
           "#N No header\nbo$2b\no$3o!",
           "x = 3, y = 3\nbo$2\nbo$3o",
           "x = 3, y = 3\n b o $ 2b o $\n#C between\n\n3o! 3 gliders\nx = 1, y = 1\no!",
           "Dear all, a glider:\n\nx = 3, y = 3, rule = Life\nbo$2bo$3o!\nYours",
           "#CXRLE Pos=-7,9 Gen=4\n#R -1 -1\n#P 2 2\nx = 0, y = 0\n.A$2.A$3A!",
           "x = 90, y = 90\n4$5bo$6bo$4b3o!",
           "!Name: Glider\n!\n.O\n..O\nOOO\n",
           "\n.O.  \r\r\n..O\r\r\nOOO\r\r\n\r\r\n",
           " *\n  *\n***",
           "#Life 1.05\n#D Glider\n#N\n#P\n.*\n..*\n\n***\n\x1A",
           "#Life 1.05\n#P -1 1\n***\n#P 0 -1\n*\n.*\n",
           "#Life 1.06\r\n0 -1\r\n1 0\r\n-1 1\r\n0 1\r\n1 1\r\n",
           "1\t1\n+1 0\n 0  -1\n-1 1\n0 1\n0 1",
       }) {
    EXPECT_EQ(drawn(text), ".o./..o/ooo/") << text;
  }
}

TEST(PatternFiles, EmptyRowsAreKept) {
  for (const std::string& text : Texts{"o2$o!", "O\n\nO\n", "#Life 1.05\n#P 0 0\n*\n.\n*"}) {
    EXPECT_EQ(drawn(text), "o/./o/") << text;
  }
}

TEST(PatternFiles, APatternMayBeEmpty) {
  for (const std::string& text : Texts{"x = 0, y = 0\r\nb!", "x = 0, y = 0\n!", "#Life 1.06\n"}) {
    EXPECT_EQ(PatternFile("p", text, {}).centred_on({4, 4}).population(), 0) << text;
  }
}

TEST(PatternFiles, EachFormatCanNameItsRule) {
  for (const std::string& text :
       Texts{"x = 1, y = 1, rule = 23/36\no!", "#r 23/36\nx = 1, y = 1\no!",
             "#Life 1.05\n#R 23/36\n#P 0 0\n*", "!Rule: B36/S23\nO"}) {
    EXPECT_EQ(PatternFile("p", text, {}).choices().rule, high_life) << text;
  }
}

TEST(PatternFiles, OptionsWinOverTheFilesRuleAndTorus) {
  const std::string text = "x = 1, y = 1, rule = LifeHistory:T31,20\nA!";
  EXPECT_EQ(PatternFile("p", text, {.rule = conway}).choices().size, (Size{31, 20}));
  EXPECT_EQ(PatternFile("p", text, {conway, Size{5, 6}}).choices().size, (Size{5, 6}));
}

TEST(PatternFiles, APatternIsCentred) {
  EXPECT_TRUE(PatternFile("p", "#Life 1.06\n-70 900", {}).centred_on({9, 5}).alive(4, 2));
}

TEST(PatternFiles, ARefusalNamesTheLineAndTheCause) {
  for (const auto& [text, message] : Pairs{
           {"", "p:1: the file ends, and has no pattern"},
           {"#C\nx = 3, y = 3, rule = LifeHistory:T31,20\n.C!",
            "p:2: the rule 'LifeHistory' has more"},
           {"x = 1, y = 1\n2B!", "p:2: 'B' is a cell of a rule with more than two states"},
           {"x = 1, y = 1\npA!", "p:2: 'A' is a cell of a rule with more than two states"},
           {"x = 1, y = 1\n99999999999999999999999o!", "p:2: a run is longer than the limit"},
           {"x = 1, y = 1\no20$\no!",
            "p:3: by this line the pattern is 1x21, larger than the board"},
           {"x = 1, y = 1\n1 2o!", "p:2: a blank stands within"},
           {"x = 1, y = 1\no$12", "p:2: the pattern ends within a run"},
           {"x = 1, y = 1\no;o!", "p:2: expected b, o, $, ! or a count, not ';'"},
           {"x = 1, y = 1\no$\nx = 1, y = 1\no!", "p:3: a header stands within"},
           {"x = 1; y = 1\no!", "p:1: expected a header"},
           {"#r 23/3\nx = 1, y = 1, rule = 23/36\no!", "p:2: the file names a second rule"},
           {"#Life 1.06\n0 0\n1 2 3", "p:3: expected a column and a row"},
           {"#Life 1.06\n0 0\n1 99999999999999999999", "p:3: the number"},
           {"O.\n.0", "p:2: expected . for a dead cell"},
           {"##.\n.OO", "p:1: this line is no comment"},
           {"O . O", "p:1: the row has both dots and spaces"},
           {"[M2] (golly 3.3)\n", "p:1: this is a Macrocell file"},
       }) {
    const auto read = [&file = text] { PatternFile("p", file, {.size = Size{20, 20}}); };
    EXPECT_THAT(refusal_of(read), StartsWith(message));
  }
}

TEST(PatternFiles, APatternBeyondAnyBoardIsRefusedBeforeItIsDrawn) {
  EXPECT_THAT(refusal_of([] { PatternFile("p", "1000000o1000000$o!", {}); }),
              HasSubstr("1000000x1000001, larger than the limit"));
}

TEST(PatternFiles, ASavedBoardIsReadBackCellForCell) {
  for (const Size size : {Size{1, 1}, Size{64, 3}, Size{129, 40}, Size{7, 300}}) {
    for (const Start start : {Start::random, Start::glider, Start::blinker, Start::full}) {
      const Board board = starting_board(start, size, 5);
      std::stringstream text;
      write_rle(board, high_life, text);
      const PatternFile file("p", text.str(), {});
      EXPECT_EQ(file.choices().rule, high_life);
      EXPECT_TRUE(file.centred_on(file.choices().size.value()) == board) << text.str();
      for (std::string line; std::getline(text, line);) EXPECT_LE(line.size(), 70);
    }
  }
}

TEST(PatternFiles, ASavedBoardTellsGollyItsTorusAndItsPlace) {
  std::ostringstream text;
  write_rle(starting_board(Start::glider, {9, 6}, 0), conway, text);
  EXPECT_EQ(text.str(), "#CXRLE Pos=-4,-3\nx = 9, y = 6, rule = B3/S23:T9,6\n2$4bo$5bo$3b3o!\n");
}

TEST(RuleSpellings, AreThoseOfGolly) {
  for (const auto& [text, name] : Pairs{{"b3/s23", "B3/S23"},
                                        {"23/3", "B3/S23"},
                                        {"s23/b3", "B3/S23"},
                                        {"B3S32", "B3/S23"},
                                        {"S23B3", "B3/S23"},
                                        {"B3/23", "B3/S23"},
                                        {"Conway", "B3/S23"},
                                        {"HighLife", "B36/S23"},
                                        {"B2/S", "B2/S"},
                                        {"/2", "B2/S"},
                                        {"B08/S08:T4,4", "B08/S08"}}) {
    EXPECT_EQ(name_of(parse_rule(text)), name) << text;
  }
}

TEST(AutomatonOptions, ARefusalNamesTheCause) {
  for (const auto& [line, message] : Pairs{
           {"--rule 345/2/4", "'345/2/4' has more than two states"},
           {"--rule B2/S34H", "hexagonal"},
           {"--rule B2/S013V", "von Neumann"},
           {"--rule B2-a/S12", "not totalistic"},
           {"--rule B9/S23", "unknown"},
           {"--rule B3/B3", "unknown"},
           {"--rule 323", "unknown"},
           {"--rule Life:K30*,20", "Klein bottle"},
           {"--rule Life:P30,20", "bounded plane"},
           {"--rule Life:T30+5,20", "shifted torus"},
           {"--rule Life:T0,20", "endless tube"},
           {"--rule Life:T30,20 --size 8", "but --size is 8x8"},
           {"--size 0x5", "at least 1"},
           {"--size 3x4x5", "not a width and a height"},
           {"--size 2^21x1", "above the limit"},
           {"--size 2^20", "2^36 in all"},
           {"--size", "--size needs a value"},
           {"--generations 1e7", "--generations: 1e7 is above the limit"},
           {"--pattern gun", "no pattern 'gun'"},
           {"--pattern full --input a.rle", "not both"},
           {"--output board.jpg", ".rle, .png or .gif"},
       }) {
    EXPECT_THAT(refusal_of([&words = line] { setup_of(words); }), HasSubstr(message)) << line;
  }
}

TEST(AutomatonOptions, ASizeHasSeveralSpellings) {
  for (const std::string& size : Texts{"64", "64x64", "64X64", "64×64", "2^6x2^6"}) {
    EXPECT_EQ(setup_of("--size " + size).label(), "64x64 random, 32 generations");
  }
  EXPECT_EQ(setup_of("--rule 23/36:T5,4 --pattern full --generations 1").label(),
            "5x4 full, B36/S23, 1 generation");
}

TEST(AutomatonOptions, OnlyAnAnimationHasSeveralFramesAndTheyAreLimited) {
  EXPECT_EQ(setup_of("--output a.png").frames(), 1);
  EXPECT_EQ(setup_of("--output a.gif --generations 0").frames(), 1);
  EXPECT_EQ(setup_of("--output a.GIF").frames(), 32);
  EXPECT_EQ(setup_of("--output a.gif --generations 900 --size 64").frames(), 200);
  EXPECT_EQ(setup_of("--output a.gif --size 4096").frames(), 8);
  EXPECT_EQ(setup_of("--output a.gif --size 2^16").frames(), 1);
}

TEST(AutomatonOptions, APatternWithoutABoardGetsRoomThatCanBeAfforded) {
  EXPECT_EQ(board_around({3, 5}, 100), (Size{203, 205}));
  EXPECT_LT(board_around({3, 5}, most_generations).width, 200);
}

TEST(BoardPortraits, ASmallBoardIsEnlargedByAWholeFactor) {
  Board board({200, 2});
  board.fill(1, 0);
  std::ostringstream file;
  write_portrait(board, 1000, file);
  EXPECT_THAT(file.str(), StartsWith("P5\n600 6\n255\n\xFF\xFF\xFF" + std::string(3, 0) + "\xFF"));
}

TEST(BoardPortraits, OneCellOfALargeBoardStaysVisible) {
  Board board({1001, 500});
  board.fill(0, 0);
  std::ostringstream file;
  write_portrait(board, 3, file);
  EXPECT_EQ(file.str(), "P5\n3 2\n255\n\xAF\xFF\xFF\xFF\xFF\xFF");
}

}  // namespace
}  // namespace lab2
