// How the emulator and a card share a check. A mock nvcc makes programs that claim a card, so that
// this also runs where there is none. It shows nothing about NVIDIA's own runtime.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "compile/course_code.hpp"
#include "compile/emulator.hpp"
#include "harness/playground.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class WithCard : public ::testing::Test {
 protected:
  WithCard() {
    const fs::path kit = ground.root() / "kit";
    copy_kit(build_whole_program_kit(), kit);
    fs::rename(kit / "lib/0.o", kit / "runtime.o");
    // From an archive, the linker takes these only for a program that has no driver.
    output_of({{"ar", "rcs", "events.a", "lib/1.o"}, kit});
    fs::remove(kit / "lib/1.o");
    ground.set("CUDA_VISIBLE_DEVICES", "0");
    ground.stand_in("nvcc", fmt::format(R"(kit={}
      case " $* " in
        *" --dryrun "*) printf '#$ _HERE_=%s\n#$ INCLUDES="-I%s"\n' $kit/bin $kit/cuda_include >&2 ;;
        *" --list-gpu-arch "*) echo compute_80 ;;
        *" -c "*) exec $kit/bin/nvcc --uninspected -DON_THE_CARD "$@" ;;
        *) exec $kit/bin/nvcc "$@" $kit/runtime.o $kit/events.a ;;
      esac)",
                                        shell_word(kit)));
  }

  Playground ground;
};

TEST_F(WithCard, SmallCasesAreInspectedAndTheLargeOneRunsOnTheCard) {
  ground.edit("cuda.cu", "  // The product is",
              "#ifndef ON_THE_CARD\nif (n > 1e6) return;\n#endif\n//");
  const Assessment right = ground.assess("check", {"cuda"});
  EXPECT_EQ(right.outcome.code, 0) << right.outcome.out;
  EXPECT_THAT(right.outcome.out, Not(HasSubstr("on the CUDA emulator")));
  EXPECT_THAT(ground.assess("check", {"cuda", "--device", "cpu"}).outcome.out,
              HasSubstr("n = 16777219"));

  ground.edit("cuda.cu", "if (i < n)", "if (i <= n)");
  EXPECT_THAT(ground.assess("check", {"cuda"}).outcome.out, HasSubstr("out of bounds"));
}

TEST_F(WithCard, WhatIsNotEmulatedRunsOnTheCard) {
  ground.edit("cuda.cu", "__global__", "#ifndef ON_THE_CARD\n#include <mma.h>\n#endif\n__global__");
  const Assessment result = ground.assess("check", {"cuda"});
  EXPECT_EQ(result.outcome.code, 0);
  EXPECT_THAT(result.outcome.out, HasSubstr("not emulated: mma.h. So races were not looked for."));
  EXPECT_EQ(ground.hpclab({"run", "1", "cuda", "--size", "5", "--check"}).code, 0);
}

}  // namespace
}  // namespace hpclab::test
