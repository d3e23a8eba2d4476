// The sanitizers and Oclgrind, beyond what the catalogues show: repeating a diagnosis, and machines
// that lack them.

#include <gmock/gmock.h>

#include "harness/playground.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// Both give the right answer.
void read_past_an_allocation(const Playground& ground) {
  ground.edit("sequential.cpp", "return timings;",
              "char* spare = new char[1];\n volatile char x = spare[n % 2];\n return timings;");
}

void read_past_a_buffer(const Playground& ground) {
  ground.edit("opencl.cl", "if (i < n) c[i] = a[i] + b[i];",
              "const float sum = a[i] + b[i];\n if (i < n) c[i] = sum;");
}

TEST(Inspection, RunWithCheckInspectsSmallCasesOnly) {
  const Playground ground;
  read_past_an_allocation(ground);
  const Outcome small = ground.hpclab({"run", "1", "sequential", "--size", "100003", "--check"});
  EXPECT_THAT(small.out, HasSubstr("sequential.cpp:17 read past the end"));
  EXPECT_THAT(small.out + small.err, Not(HasSubstr("==")));  // as in the sanitizer's own report
  EXPECT_EQ(small.code, 1);
  EXPECT_EQ(ground.hpclab({"run", "1", "sequential", "--size", "100005", "--check"}).code, 0);
  EXPECT_EQ(ground.hpclab({"run", "1", "sequential", "--size", "1"}).code, 0);
}

TEST(Inspection, RunWithCheckRepeatsAKernelsDiagnosis) {
  const Playground ground;
  read_past_a_buffer(ground);
  const Outcome outcome = ground.hpclab({"run", "1", "opencl", "--size", "257", "--check"});
  EXPECT_THAT(outcome.out, HasSubstr("opencl.cl:7: work-item 257 read outside a buffer"));
  EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("Invalid read")));
  EXPECT_EQ(outcome.code, 1);
}

TEST(Inspection, NamesTheRankThatOverrunsAVector) {
  const Playground ground;
  ground.edit("mpi.cpp", "return timings;",
              "if (rank == 1) std::vector<char>(1).data()[1] = 0;\n return timings;");
  EXPECT_THAT(ground.assess("check", {"mpi"}).outcome.out,
              HasSubstr("(rank 1) wrote past the end"));
}

TEST(Inspection, IsLeftOutWhereTheSanitizersAreNotInstalled) {
  const Playground ground;
  ground.stand_in("g++",
                  "case \"$*\" in *-static-libasan*) echo 'cannot find -lasan' >&2; exit 1;; esac\n"
                  "exec " +
                      shell_word(find_program("g++").value()) + " \"$@\"");
  read_past_an_allocation(ground);
  EXPECT_EQ(ground.assess("check", {"sequential"}).outcome.code, 0);
}

TEST(Inspection, IsLeftOutWhereAddressSpaceIsLimited) {
  const Playground ground;
  const auto limited = [&](const Words& arguments) {
    Command command = ground.hpclab_command(arguments);
    command.words.insert(command.words.begin(), {"prlimit", "--as=64000000000"});
    return run(command);
  };
  EXPECT_THAT(ground.hpclab({"doctor"}).out, HasSubstr("yes  ASan"));
  EXPECT_THAT(limited({"doctor"}).out, HasSubstr("no   ASan"));
  EXPECT_EQ(limited({"check", "1", "sequential"}).code, 0);
}

TEST(Inspection, LeavesKernelsOutWithoutOclgrind) {
  Playground ground;
  read_past_a_buffer(ground);
  ground.remove_program("oclgrind");
  EXPECT_EQ(ground.hpclab({"run", "1", "opencl", "--size", "257", "--check"}).code, 0);
  EXPECT_THAT(ground.hpclab({"doctor"}).out, HasSubstr("Install the package oclgrind"));
}

TEST(Inspection, BrokenOclgrindFailsNobody) {
  const Playground ground;
  ground.stand_in("oclgrind", "echo 'no such library' >&2; exit 1");
  EXPECT_EQ(ground.hpclab({"run", "1", "opencl", "--size", "257", "--check"}).code, 0);
  EXPECT_THAT(ground.hpclab({"doctor"}).out, HasSubstr("no such library"));
}

}  // namespace
}  // namespace hpclab::test
