// Compilers as sites and packagers install them: behind scripts, and sometimes broken.

#include "compile/toolchain.hpp"

#include <gmock/gmock.h>

#include "harness/playground.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;

std::string forward_to(const fs::path& program) {
  return "exec " + shell_word(program) + " \"$@\"";
}

TEST(Toolchain, CompilesCudaWhenNvccIsAScript) {
  const std::optional<fs::path> nvcc = find_program("nvcc");
  if (!nvcc) GTEST_SKIP() << "there is no nvcc";
  const Playground ground;
  ground.stand_in("nvcc", forward_to(*nvcc));
  const Outcome outcome = run(ground.command({own_program(), "--gtest_filter=Starter.Compiles"}));
  EXPECT_THAT(outcome.out, HasSubstr("[       OK ] Starter.Compiles"));
}

TEST(Toolchain, BrokenNvccLeavesTheCudaStepsToTheEmulator) {
  const Playground ground;
  ground.stand_in("nvcc", "echo 'unsupported GNU version' >&2; exit 1");
  const Assessment result = ground.assess("check", {"cuda", "standalone"});
  EXPECT_EQ(result.outcome.code, 0);
  EXPECT_THAT(result.outcome.out, HasSubstr("13 cases on the CUDA emulator"));
  EXPECT_THAT(result.outcome.out, HasSubstr("add_gpu (emulated)"));
  EXPECT_THAT(ground.hpclab({"doctor"}).out, HasSubstr("unsupported GNU version"));
}

TEST(Toolchain, CompilerThatTheSandboxCannotReachCostsNoPoints) {
  if (!has_sandbox()) GTEST_SKIP() << "there is no sandbox";
  const Scratch hidden;
  fs::create_symlink(find_toolchain(Backend::mpi, Build::plain).compiler, hidden.path() / "mpicxx");
  const Playground ground;
  ground.stand_in("mpicxx", forward_to(hidden.path() / "mpicxx"));
  const Assessment result = ground.assess("grade", {"mpi"});
  EXPECT_EQ(result.step("mpi").at("status"), "not_run");
  EXPECT_EQ(result.json.at("max_points"), 0);
  EXPECT_THAT(result.outcome.out, HasSubstr("cannot compile an empty file in the sandbox"));
}

}  // namespace
}  // namespace hpclab::test
