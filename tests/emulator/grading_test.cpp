// The emulator's place in checking, grading and measuring.

#include <gmock/gmock.h>

#include "harness/playground.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class WithoutGpu : public ::testing::Test {
 protected:
  WithoutGpu() { ground.set("CUDA_VISIBLE_DEVICES", ""); }

  Playground ground;
};

TEST_F(WithoutGpu, CorrectnessAndTimingCodeAreScoredButNotSpeed) {
  const Assessment result = ground.assess("grade", {"cuda", "--device", "gpu"});
  EXPECT_THAT(result.outcome.out, HasSubstr("on the CUDA emulator"));
  EXPECT_EQ(result.item("cuda", "correctness").at("status"), "passed");
  EXPECT_EQ(result.item("cuda", "timing").at("status"), "passed");
  EXPECT_EQ(result.item("cuda", "speed").at("status"), "not_run");
}

TEST_F(WithoutGpu, EmulatedTimesAreNeverStored) {
  EXPECT_EQ(ground.hpclab({"bench", "1", "cuda", "--sizes", "256"}).code, 3);
  EXPECT_FALSE(fs::exists(ground.work() / "report/timings.csv"));
  EXPECT_THAT(ground.hpclab({"run", "1", "cuda", "--size", "256"}).out,
              HasSubstr("say nothing about a GPU"));
}

TEST_F(WithoutGpu, WhatIsNotEmulatedCostsNothingAndIsFlagged) {
  for (const char* file : {"cuda.cu", "standalone.cu"}) {
    ground.edit(file, "__global__", "#include <cuda_fp16.h>\n__global__");
  }
  const Assessment result = ground.assess("grade", {"cuda", "standalone"});
  EXPECT_EQ(result.step("cuda").at("max_points"), 0);
  EXPECT_EQ(result.item("standalone", "add_cpu").at("status"), "passed");
  EXPECT_EQ(result.item("standalone", "add_gpu").at("status"), "not_run");
  for (const char* step : {"cuda", "standalone"}) {
    EXPECT_THAT(result.step(step).at("flags"), Not(IsEmpty())) << step;
  }
  EXPECT_THAT(result.outcome.out, HasSubstr("not emulated: cuda_fp16.h"));
}

TEST_F(WithoutGpu, AMachineThatCannotEmulateCostsNothing) {
  const Outcome outcome = run(ground.command(
      {"sh", "-c", R"(ulimit -v 4000000; exec "$0" check 1 cuda)", hpclab_program()}));
  EXPECT_EQ(outcome.code, 3) << outcome.out;
  EXPECT_THAT(outcome.out, HasSubstr("the emulator does not work"));
}

TEST_F(WithoutGpu, TheWorkedExampleRunsClean) {
  const fs::path example = lab1().folder / "example/fahrenheit.cu";
  ground.set("CUDA_VISIBLE_DEVICES", "0");
  const Outcome outcome = ground.hpclab({"nvcc", "--run", example});
  EXPECT_THAT(outcome.out, HasSubstr("temperatures are right"));
  EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace hpclab::test
