// Whole programs that join MPI and a device.

#include <gmock/gmock.h>

#include "compile/toolchain.hpp"
#include "course/course.hpp"
#include "harness/playground.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;

class Hybrid : public ::testing::Test {
 protected:
  Hybrid() { ground.set("CUDA_VISIBLE_DEVICES", ""); }

  const Lab& lab = second_lab();
  Playground ground{lab};
};

TEST_F(Hybrid, TheWorkedExamplesPrintWhatTheirReadmeSaysOnAnyRanks) {
  fs::copy(lab.folder / "example", ground.work(),
           fs::copy_options::overwrite_existing | fs::copy_options::recursive);
  ground.stand_in("hpclab", "exec " + shell_word(hpclab_program()) + " \"$@\"");
  ground.set("CUDA_VISIBLE_DEVICES", "0");
  ground.set("OMPI_ALLOW_RUN_AS_ROOT", "1");
  ground.set("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
  ground.set("OMPI_MCA_rmaps_base_oversubscribe", "1");
  ground.set("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe");
  const Outcome made = run(ground.command({"make", "-B", "opencl", "emulated", "HPCLAB=hpclab"}));
  ASSERT_TRUE(made.succeeded()) << made.err;
  for (const char* program : {"./traffic_opencl", "./traffic_emulated"}) {
    for (const unsigned ranks : {1U, 2U, 3U}) {
      Words words = launcher(Backend::mpi, ranks);
      words.emplace_back(program);
      const Outcome outcome = run(ground.command(words));
      EXPECT_TRUE(outcome.succeeded() && !contains(outcome.err, "hpclab")) << outcome.err;
      EXPECT_THAT(read_file(ground.work() / "README.md"), HasSubstr("text\n" + outcome.out + "```"))
          << join(words, " ");
    }
  }
}

TEST_F(Hybrid, HostCodeMayCallTheRuntimeAndLinkItStatically) {
  ground.edit("standalone.cpp", "#include <mpi.h>", "#include <mpi.h>\n#include <cuda_runtime.h>");
  ground.edit("standalone.cpp", "  const Strip strip =",
              "#ifdef GPU\nif (cudaDeviceSynchronize() != cudaSuccess) return 1;\n#endif\n"
              "const Strip strip =");
  write_file(ground.work() / "build.sh", R"(
    mpicxx -O2 standalone.cpp standalone_cpu.cpp -o life_cpu
    nvcc --uninspected -c standalone_gpu.cu
    mpicxx -DGPU -I/usr/local/cuda/include standalone.cpp standalone_gpu.o -o life_gpu \
      -L/nowhere -lcudart_static -lculibos -ldl -lrt)");
  EXPECT_THAT(ground.assess("check", {"standalone"}).outcome.out,
              HasSubstr("life_cpu and life_gpu (emulated)"));
}

TEST_F(Hybrid, AProgramThatHangsIsAskedAboutADeadlock) {
  ground.edit_lab("name = \"standalone\"", "name = \"standalone\"\ncall_seconds = 1");
  write_file(ground.work() / "build.sh",
             "printf '#!/bin/sh\\nsleep 20' >life_cpu; chmod +x life_cpu");
  const std::string printed = ground.assess("check", {"standalone"}).outcome.out;
  EXPECT_THAT(printed, HasSubstr("`mpiexec -n 1 ./life_cpu 33` was still running after 1 s"));
  EXPECT_THAT(printed, HasSubstr("Is it a deadlock?"));
}

TEST_F(Hybrid, ABadColumnOrListOfRanksIsRefused) {
  const std::string clean = read_file(lab.folder / "lab.toml");
  for (const Words& edit : std::vector<Words>{
           {"ranks = [1, 2, 3, 3]", "ranks = [1, 2]", "'ranks' must be as long as sizes"},
           {"\"life_cpu\"], ranks = 2", "\"life\"], ranks = 2", "'programs' must name programs"},
           {"\"mpi\", points", "\"host\", points", "'ranks' needs MPI programs"}}) {
    write_file(ground.work() / "lab.toml", edited(clean, edit[0], edit[1]));
    EXPECT_THAT([&] { read_lab(ground.work()); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr(edit[2])));
  }
}

}  // namespace
}  // namespace hpclab::test
