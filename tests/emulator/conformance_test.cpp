// The emulator against a real card. on_gpu.sh has recorded what the card did with the same
// programs.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "harness/playground.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

fs::path suite() { return resource_folder() / "tests/emulator"; }

auto programs_in(const std::string& folder) {
  Words names;
  for (const fs::path& file : list_folder(suite() / folder)) names.push_back(file.stem());
  return ::testing::ValuesIn(names);
}

// What follows the line "== NAME".
std::string recorded(const std::string& file, const std::string& name) {
  const std::string all = "\n" + read_file(suite() / "recorded" / file) + "== ";
  const std::string heading = "\n== " + name + "\n";
  if (!contains(all, heading)) throw std::runtime_error(name + " is not recorded. Run on_gpu.sh");
  const std::size_t start = all.find(heading) + heading.size();
  return all.substr(start, all.find("\n== ", start - 1) + 1 - start);
}

Outcome emulate(const fs::path& source, const Words& options = {}) {
  const Scratch scratch;
  Words words{"env", "CUDA_VISIBLE_DEVICES=0", hpclab_program(), "nvcc", "--run", source};
  append(words, options);
  return run({words, scratch.path(), {.seconds = 200}});
}

std::set<std::string> lines_named(const std::string& report, const std::string& file) {
  std::set<std::string> numbers;
  for (const std::string& word : split(replace_all(report, "\n", " "), ' ')) {
    if (word.starts_with(file + ":")) numbers.insert(word.substr(file.size() + 1));
  }
  return numbers;
}

using RightProgram = ::testing::TestWithParam<std::string>;

TEST_P(RightProgram, PrintsWhatTheCardPrinted) {
  const Outcome outcome = emulate(suite() / "right" / (GetParam() + ".cu"));
  EXPECT_TRUE(outcome.succeeded()) << outcome.err;
  EXPECT_EQ(outcome.out, recorded("right.txt", GetParam()));
  // Threads that end before a barrier are right on today's cards, and still get a question.
  if (GetParam() != "barrier_after_return") {
    EXPECT_THAT(outcome.err, Not(HasSubstr("hpclab:")));
  }
}

using UninspectedProgram = RightProgram;

TEST_P(UninspectedProgram, PrintsWhatTheCardPrinted) {
  EXPECT_EQ(emulate(suite() / "right" / (GetParam() + ".cu"), {"--uninspected"}).out,
            recorded("right.txt", GetParam()));
}

using FaultyProgram = RightProgram;

TEST_P(FaultyProgram, IsBlamedForTheLinesThatComputeSanitizerNamed) {
  const std::string file = GetParam() + ".cu";
  const std::string report = emulate(suite() / "faulty" / file).err;
  const Lines source = lines_of(read_file(suite() / "faulty" / file));
  std::set<std::string> guilty;
  for (std::size_t i = 0; i < source.size(); ++i) {
    if (source[i].ends_with("// FAULT")) guilty.insert(std::to_string(i + 1));
  }
  ASSERT_THAT(guilty, Not(IsEmpty()));
  const std::map<std::string, std::string> wording = {
      {"memcheck", "out of bounds|not the device's|misaligned|freed"},
      {"racecheck", "has a race"},
      {"initcheck", "before anything has written"},
      {"synccheck", "divergent barrier|mask"}};
  for (const std::string& finding : lines_of(recorded("faulty.txt", GetParam()))) {
    const Words fields = split(finding, ' ');
    guilty.insert(fields.begin() + 1, fields.end());
    EXPECT_THAT(report, ::testing::ContainsRegex(wording.at(fields.front())));
  }
  EXPECT_THAT(lines_named(report, file), IsSupersetOf(guilty)) << report;
}

std::string test_name(const ::testing::TestParamInfo<std::string>& info) { return info.param; }

INSTANTIATE_TEST_SUITE_P(, RightProgram, programs_in("right"), test_name);
INSTANTIATE_TEST_SUITE_P(, FaultyProgram, programs_in("faulty"), test_name);
// The optimiser sees more of these: threads that switch, and built-in variables that change.
INSTANTIATE_TEST_SUITE_P(, UninspectedProgram,
                         ::testing::Values("launch_3d", "kernel_tiled_matmul", "kernel_last_block",
                                           "groups_tiles", "intrinsics_conversion"),
                         test_name);

}  // namespace
}  // namespace hpclab::test
