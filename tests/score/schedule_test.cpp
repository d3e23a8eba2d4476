// Which steps run at the same time, and which work is not done again. Without the sandbox, the
// scripts can leave marks for each other and for the test.

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "harness/playground.hpp"
#include "support/capacity.hpp"

namespace hpclab::test {
namespace {

using ::testing::ContainsRegex;

class Schedule : public ::testing::Test {
 protected:
  Schedule() { ground.stand_in("bwrap", "exit 1"); }

  // `commands` may use $mark, a file that outlasts the step.
  void start_with(const std::string& script, const std::string& commands) const {
    write_file(ground.work() / script, "mark=" + shell_word(ground.root() / "mark") + "\n" +
                                           commands + "\n" + read_file(ground.work() / script));
  }

  std::size_t marks_after(const std::string& verb) const {
    EXPECT_EQ(ground.assess(verb, {"standalone"}).step("standalone").at("status"), "passed");
    return lines_of(read_file(ground.root() / "mark")).size();
  }

  Playground ground;
};

TEST_F(Schedule, CheckRunsStepsTogetherAndPrintsThemInOrder) {
  start_with("build.sh", "for _ in {1..200}; do [ -e $mark ] || sleep 0.1; done; rm $mark || exit");
  start_with("sweep.sh", "touch $mark");
  const Outcome outcome = ground.assess("check", {"sweep", "standalone"}).outcome;
  EXPECT_THAT(outcome.out, ContainsRegex("PASS  standalone.*PASS  sweep"));
}

TEST_F(Schedule, GradeRunsOneStepAtATime) {
  start_with("build.sh", "sleep 1; [ ! -e $mark ] || exit");
  start_with("sweep.sh", "touch $mark");
  EXPECT_EQ(ground.assess("grade", {"standalone", "sweep"}).outcome.code, 0);
}

TEST_F(Schedule, CheckBuildsAgainOnlyAfterAnEditAndGradeAlways) {
  start_with("build.sh", "echo built >>$mark");
  EXPECT_EQ(marks_after("check"), 1);
  EXPECT_EQ(marks_after("check"), 1);
  ground.edit("standalone.cu", "#include <vector>", "#include <vector>  // edited");
  EXPECT_EQ(marks_after("check"), 2);
  EXPECT_EQ(marks_after("grade"), 3);
}

TEST_F(Schedule, CheckKeepsNoBuildThatNamesItsFolder) {
  start_with("build.sh", "echo built >>$mark; pwd >where");
  EXPECT_EQ(marks_after("check"), 1);
  EXPECT_EQ(marks_after("check"), 2);
}

TEST(Capacity, AdmitsOnlyWhatFits) {
  Capacity capacity;
  std::atomic<bool> has_started = false;
  std::jthread waiter;
  {
    const Capacity::Claim first(capacity, 0.5);
    const Capacity::Claim second(capacity, 0.5);
    waiter = std::jthread([&] {
      const Capacity::Claim too_large(capacity, 2);
      has_started = true;
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    EXPECT_FALSE(has_started);
  }
  waiter.join();
  EXPECT_TRUE(has_started);
}

}  // namespace
}  // namespace hpclab::test
