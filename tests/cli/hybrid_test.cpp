// The commands, on a lab whose steps build on each other and spread their data over ranks.

#include <gmock/gmock.h>

#include <random>

#include "harness/playground.hpp"
#include "measure/crossover.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::Contains;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(HybridSteps, PointsToTheStepThatItBuildsOn) {
  const Playground ground(second_lab());
  ground.edit("sequential.cpp", "row[left] + row[right]", "row[left]");
  EXPECT_THAT(ground.assess("check", {"sequential", "mpi"}).step("mpi").at("message"),
              HasSubstr("It builds on sequential, which fails too."));
  write_file(ground.work() / "cuda.cu", read_file(second_lab().folder / "starter/cuda.cu"));
  const Assessment result = ground.assess("check", {"cuda", "overlap"});
  EXPECT_EQ(result.step("cuda").at("status"), "not_started");  // though one_device.cpp is written
  EXPECT_THAT(result.step("overlap").at("message"), HasSubstr("builds on cuda"));
}

TEST(HybridSteps, NamesAFunctionThatTwoStepsDefine) {
  const Playground ground(second_lab());
  for (const char* name : {"sequential.cpp", "mpi.cpp"}) {
    write_file(ground.work() / name, read_file(ground.work() / name) + "void helper() {}\n");
  }
  EXPECT_THAT(ground.assess("check", {"mpi"}).outcome.out,
              HasSubstr("Two files define `helper()'"));
}

TEST(HybridSteps, RunsAPatternAndWritesEachFormat) {
  const Playground ground(second_lab());
  write_file(ground.work() / "r.cells", "!Name: R\r\n.OO\r\nOO.\r\n.O.");
  for (const auto& [name, start] :
       {std::pair{"out.rle", "#CXRLE"}, {"out.png", "\x89PNG"}, {"out.gif", "GIF89a"}}) {
    const Outcome outcome =
        ground.hpclab({"run", "2", "mpi_2d", "--input", "r.cells", "--size", "70x61", "--ranks",
                       "4", "--generations", "10", "--output", name, "--check"});
    EXPECT_THAT(outcome.out, HasSubstr("\npopulation: 11\n")) << outcome.err;
    EXPECT_THAT(read_file(ground.work() / name), StartsWith(start));
  }
  const Outcome refused = ground.hpclab({"run", "2", "mpi", "--input", "r.cells", "--size", "2x9"});
  EXPECT_THAT(refused.err, HasSubstr("r.cells"));
  EXPECT_EQ(refused.code, 2);
}

TEST(HybridSteps, IsRightForRandomBoardsRulesAndRanks) {
  const Playground ground(second_lab());
  std::mt19937 random(2);
  const auto up_to = [&](unsigned most) { return std::to_string(1 + random() % most); };
  for (const char* step : {"mpi", "mpi_2d", "opencl_mpi", "overlap", "mpi_2d", "overlap"}) {
    const Outcome outcome = ground.hpclab(
        {"run", "2", step, "--size", up_to(200) + "x" + up_to(12), "--ranks", up_to(6), "--rule",
         "B" + up_to(4) + "/S0" + up_to(8), "--generations", up_to(9), "--seed", "1", "--check"});
    EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  }
}

TEST(HybridSteps, MeasuresHostsDelayedMessagesAndATimeline) {
  const Playground ground(second_lab());
  const Outcome outcome = ground.hpclab({"bench", "2", "opencl_mpi", "--sizes", "64x64", "--ranks",
                                         "1,2", "--repeats", "1", "--latency", "1000"});
  ASSERT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  const Series two =
      read_timings(ground.work() / "report/timings.csv", second_lab().name()).series.at(2);
  EXPECT_EQ(two.setting.hosts, 1);
  EXPECT_GE(two.points.at(0).phase(Phase::exchange), 32 * 2 * 1e-3);
  for (const Phase phase : {Phase::upload, Phase::compute, Phase::download, Phase::exchange}) {
    EXPECT_THAT(two.points.at(0).timeline, Contains(Field(&Bar::phase, phase)));
  }
  EXPECT_THAT(ground.hpclab({"bench", "2", "mpi", "--sizes", "64x64 --generations 9"}).err,
              HasSubstr("cannot share a report"));
  const Outcome report = ground.hpclab({"report", "2"});
  EXPECT_THAT(report.out, HasSubstr("messages delayed 1 ms against 1 rank: no crossover"));
  EXPECT_EQ(report.code, 0) << report.out;
  EXPECT_THAT(read_file(ground.work() / "report/report.html"),
              HasSubstr("Everything here ran on one host"));
  for (const Plot& plot : second_lab().plots) {
    EXPECT_TRUE(fs::exists(ground.work() / "report" / (plot.name + ".png"))) << plot.name;
  }
}

TEST(HybridSteps, ComparesSeveralHostsWithOneOfTheSameKind) {
  Measurements measurements{second_lab().name()};
  for (std::uint64_t work = 1000; work <= 1'000'000; work *= 10) {
    for (const auto& [ranks, hosts] : {std::pair{1U, 1U}, {2U, 1U}, {8U, 4U}}) {
      const double seconds = static_cast<double>(work) * 1e-8 / ranks + (hosts > 1 ? 1e-4 : 0);
      measurements.put({"cuda_mpi", true, "A GPU", ranks, "A CPU", hosts, ranks},
                       {"", work, work, 5, seconds, seconds, seconds});
    }
  }
  EXPECT_EQ(describe_crossovers(second_lab(), measurements).back(),
            "cuda_mpi, 8 ranks (4 hosts, 8 GPUs) against 2 ranks: wins from 100,000 cells (not yet "
            "at 10,000).");
}

TEST(Grader, HasNoWordOfALabsProblem) {
  for (const auto& entry : fs::recursive_directory_iterator(resource_folder() / "autograder")) {
    if (!entry.is_regular_file()) continue;
    const std::string text = lower(read_file(entry.path()));
    for (const char* word : {"conway", "automaton", "generation", "glider", "halo", "life"}) {
      EXPECT_THAT(text, Not(HasSubstr(word))) << entry.path();
    }
  }
}

}  // namespace
}  // namespace hpclab::test
