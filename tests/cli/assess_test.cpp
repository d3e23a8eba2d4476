// check and grade, on whole labs.

#include <gmock/gmock.h>

#include "course/course.hpp"
#include "harness/playground.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(AloneGrade, SolutionEarnsAllThatTheMachineCanGiveAndStarterNothing) {
  for (const Lab& lab : all_labs(resource_folder())) {
    const Playground ground(lab);
    const Assessment solution = ground.assess("grade");
    const Assessment starter = ground.assess("grade", {"--dir", starter_folder(lab)});
    SCOPED_TRACE(solution.outcome.out + starter.outcome.out);
    for (const Step& step : lab.steps) {
      EXPECT_EQ(solution.step(step.name).at("status"), "passed");
      EXPECT_THAT(solution.step(step.name).at("notes"), ::testing::IsEmpty());
      EXPECT_EQ(starter.step(step.name).at("status"), "not_started");
      for (const nlohmann::json& item : solution.step(step.name).at("items")) {
        EXPECT_EQ(item.at("points"), item.at("max_points"));
      }
    }
    EXPECT_EQ(solution.outcome.code, 0);
    EXPECT_GT(solution.json.at("max_points"), 0);
    EXPECT_EQ(starter.json.at("max_points"), solution.json.at("max_points"));
    EXPECT_EQ(starter.json.at("points"), 0);
    EXPECT_EQ(starter.outcome.code, 1);
  }
}

TEST(Check, GoesOnAfterAStepThatCrashes) {
  const Playground ground;
  ground.edit("sequential.cpp", "return timings;", "__builtin_trap();");
  const Assessment result = ground.assess("check", {"sequential", "sweep"});
  EXPECT_EQ(result.json.at("format"), 1);
  EXPECT_EQ(result.step("sequential").at("status"), "failed");
  EXPECT_EQ(result.step("sequential").at("points"), 0);
  EXPECT_EQ(result.step("sweep").at("status"), "passed");
  EXPECT_EQ(result.outcome.code, 1);
}

TEST(Check, PrintsACommandThatRepeatsTheFailure) {
  const Playground ground;
  ground.edit("sequential.cpp", "a[i] + b[i]", "i == 256 ? 0 : a[i] + b[i]");
  const Lines lines =
      lines_of(ground.hpclab({"check", "1", "sequential", "--dir", ground.work()}).out);
  const auto repeat = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
    return contains(line, "Repeat: ");
  });
  ASSERT_NE(repeat, lines.end());
  const Outcome again =
      run(ground.command({"sh", "-c", replace_all(*repeat, "Repeat: ", "cd /; ")}));
  EXPECT_THAT(lines.at(2), HasSubstr("c[256] is 0, expected"));
  EXPECT_THAT(again.out, HasSubstr(lines.at(2)));
  EXPECT_EQ(again.code, 1);
}

TEST(Check, SeesAnEditToAStudentsHeader) {
  const Playground ground;
  ground.edit("sequential.cpp", "a[i] + b[i];", "\n#include \"sum.hpp\"\n");
  write_file(ground.work() / "sum.hpp", "a[i] + b[i];");
  EXPECT_EQ(ground.assess("check", {"sequential"}).outcome.code, 0);
  write_file(ground.work() / "sum.hpp", "a[i] - b[i];");
  EXPECT_EQ(ground.assess("check", {"sequential"}).outcome.code, 1);
}

TEST(Check, PassesFilesThatWereSavedOnWindows) {
  const Playground ground;
  for (const fs::path& file : list_folder(ground.work())) {
    write_file(file, "\xEF\xBB\xBF" + replace_all(read_file(file), "\n", "\r\n"));
  }
  const Outcome outcome =
      ground.assess("check", {"sequential", "opencl", "standalone", "sweep", "plot", "conclusions"})
          .outcome;
  EXPECT_EQ(outcome.code, 0) << outcome.out;
}

TEST(Check, PassesTheSolutionWithoutASandbox) {
  Playground ground;
  ground.remove_program("bwrap");
  const Outcome outcome = ground.assess("check").outcome;
  EXPECT_THAT(outcome.code, AnyOf(0, 3)) << outcome.out;
  for (const char* step : {"sequential", "opencl", "mpi", "standalone", "sweep", "plot"}) {
    EXPECT_THAT(outcome.out, HasSubstr(std::string("PASS  ") + step));
  }
}

TEST(Check, WritesNoColourOrProgressToAPipe) {
  const Outcome outcome = Playground().hpclab({"check", "1", "sweep"});
  EXPECT_THAT(outcome.out, HasSubstr("PASS  sweep"));
  EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\033")));
}

TEST(Check, WritesColourAndProgressToATerminal) {
  Playground ground;
  ground.set("TERM", "xterm");
  ground.set("NO_COLOR", "");
  const Outcome outcome = run(ground.command(
      {"script", "-qc", shell_word(hpclab_program()) + " check 1 sweep", "/dev/null"}));
  EXPECT_THAT(outcome.out, HasSubstr("\033[32mPASS"));
  EXPECT_THAT(outcome.out, HasSubstr("sweep: bash sweep.sh"));
}

TEST(Grade, LeavesWhatTheMachineLacksOutOfTheMaximum) {
  for (const auto& [program, step] : {std::pair{"mpiexec", "mpi"}, {"gnuplot", "plot"}}) {
    Playground ground;
    ground.remove_program(program);
    const Assessment result = ground.assess("grade", {step, "sweep"});
    EXPECT_EQ(result.step(step).at("status"), "not_run");
    EXPECT_EQ(result.json.at("max_points"), 8);
    EXPECT_THAT(result.outcome.out, HasSubstr(std::string("there is no ") + program));
    EXPECT_EQ(result.outcome.code, 3);
  }
}

TEST(Grade, GivesNoZeroForTheMachinesFullDisk) {
  if (!has_sandbox()) GTEST_SKIP() << "a small disk takes bubblewrap";
  const Playground ground;
  Command command = ground.hpclab_command({"grade", "1", "sequential", "standalone"});
  command.words.insert(command.words.begin(), {"bwrap", "--dev-bind", "/", "/", "--size", "32768",
                                               "--tmpfs", ground.root() / "tmp"});
  const Outcome outcome = run(command);
  EXPECT_THAT(outcome.out, HasSubstr("Points: 0 of 0"));
  EXPECT_THAT(outcome.out, HasSubstr("of disk for temporary files"));
  EXPECT_EQ(outcome.code, 3);
}

TEST(Grade, ScoresNoSpeedWithoutAReference) {
  Playground ground;
  fs::remove_all(ground.copy_course().parent_path() / "solutions");
  const Assessment result = ground.assess("grade", {"sequential"});
  EXPECT_EQ(result.item("sequential", "speed").at("status"), "not_run");
  EXPECT_EQ(result.json.at("points"), 6);
  EXPECT_EQ(result.json.at("max_points"), 6);
}

TEST(Grade, NeverQuotesAReferenceThatDoesNotCompile) {
  const Playground ground;
  write_file(ground.root() / "reference/sequential.cpp", "the secret solution");
  const Assessment result =
      ground.assess("grade", {"sequential", "--reference", ground.root() / "reference"});
  EXPECT_EQ(result.step("sequential").at("status"), "not_run");
  EXPECT_THAT(result.outcome.out + result.json.dump(), Not(HasSubstr("secret")));
}

TEST(Grade, ShowsTheAnswersBesideTheMeasuredCrossover) {
  const Playground ground;
  write_file(ground.work() / "report/timings.csv", read_file(lab1().folder / "sample/timings.csv"));
  const std::string shown =
      ground.assess("grade", {"conclusions"}).step("conclusions").at("for_marking");
  EXPECT_THAT(shown, HasSubstr("## 2. From which length"));
  EXPECT_THAT(shown, HasSubstr("Without: wins from 131,072 elements (not yet at 65,536)."));
}

}  // namespace
}  // namespace hpclab::test
