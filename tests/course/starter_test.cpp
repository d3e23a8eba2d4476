#include "course/starter.hpp"

#include <gmock/gmock.h>

#include "compile/student_code.hpp"
#include "compile/toolchain.hpp"
#include "course/course.hpp"
#include "harness/playground.hpp"
#include "machine/machine.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Files files_in(const fs::path& folder, const Words& names) {
  Files files;
  for (const std::string& name : names) files[name] = read_file(folder / name);
  return files;
}

TEST(Starter, IsWhatTheSolutionsGenerate) {
  for (const Lab& lab : all_labs(resource_folder())) {
    const Files starter = make_starter(lab);
    for (const auto& [name, text] : starter) {
      EXPECT_EQ(read_file(starter_folder(lab) / name), text) << "run `make starter`";
    }
    EXPECT_EQ(read_file(lab.folder / "starter.lock"), make_starter_lock(starter));
  }
}

TEST(Starter, Compiles) {
  constexpr int any_recent_gpu = 80;
  const Machine machine({});
  for (const Lab& lab : all_labs(resource_folder())) {
    for (const Step& step : lab.steps) {
      const auto* task = std::get_if<FunctionStep>(&step.task);
      if (task == nullptr || (device_of(task->backend) == Backend::cuda && !find_program("nvcc"))) {
        continue;
      }
      Words names = step.files;
      for (const std::string& used : task->uses) append(names, lab.step(used).files);
      const auto built = build_program(lab, step, files_in(starter_folder(lab), names),
                                       machine.sandbox(), any_recent_gpu, Build::plain);
      const auto* failed = std::get_if<BuildFailure>(&built);
      EXPECT_EQ(failed, nullptr) << step.name << ": " << join(failed->lines, "\n");
    }
  }
}

TEST(Starter, KeepsOnlyTheStarterLinesOfASolutionBlock) {
  EXPECT_EQ(strip_solution("a.cpp",
                           "int f() {\n  // >>> solution\n  // starter: return 0;\n"
                           "  return 42;\n  // <<< solution\n}\n"),
            "int f() {\n  return 0;\n}\n");
}

TEST(Starter, IsNotMadeFromMarkersThatWouldLeakTheSolution) {
  EXPECT_THAT([] { strip_solution("a.cpp", "// >> solution\n42\n// <<< solution\n"); },
              ThrowsMessage<UsageError>(HasSubstr("a.cpp:3: unmatched marker")));
  Playground ground;
  const Lab lab = read_lab(ground.copy_course());
  write_file(solution_folder(lab) / "mpi.cpp", "the whole solution");
  EXPECT_THAT([&] { update_starter(lab); }, ThrowsMessage<UsageError>(HasSubstr("has no `>>>")));
}

TEST(Starter, FollowsTheSolutionButNeverOverwritesAnEdit) {
  Playground ground;
  const Lab lab = read_lab(ground.copy_course());
  const fs::path solution = solution_folder(lab) / "mpi.cpp";
  write_file(solution, read_file(solution) + "// New.\n");
  update_starter(lab);
  EXPECT_THAT(read_file(starter_folder(lab) / "mpi.cpp"), HasSubstr("// New."));

  write_file(starter_folder(lab) / "mpi.cpp", "my work");
  EXPECT_THAT([&] { update_starter(lab); }, ThrowsMessage<UsageError>(HasSubstr("been edited")));
  EXPECT_EQ(read_file(starter_folder(lab) / "mpi.cpp"), "my work");
}

}  // namespace
}  // namespace hpclab::test
