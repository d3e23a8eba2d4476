// `hpclab nvcc`, on what the conformance programs cannot show.

#include <gmock/gmock.h>

#include <random>

#include "emulate/both_sides.hpp"
#include "emulate/rewriter.hpp"
#include "emulate/unemulated.hpp"
#include "harness/playground.hpp"
#include "runtime/protocol.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Outcome compile_and_run(const std::string& source) {
  Playground ground;
  ground.set("CUDA_VISIBLE_DEVICES", "0");
  write_file(ground.work() / "a.cu", source);
  return ground.hpclab({"nvcc", "--run", "a.cu"});
}

struct Refusal {
  std::string name;
  std::string source;
  std::string message;
};

void PrintTo(const Refusal& refusal, std::ostream* stream) { *stream << refusal.name; }

using Unemulated = ::testing::TestWithParam<Refusal>;

TEST_P(Unemulated, IsRefusedByName) {
  const Outcome outcome = compile_and_run(GetParam().source);
  EXPECT_EQ(outcome.code, cannot_emulate);
  EXPECT_THAT(outcome.err, HasSubstr(GetParam().message));
}

INSTANTIATE_TEST_SUITE_P(
    , Unemulated,
    ::testing::Values(
        Refusal{"header", "\n#include <cuda_fp16.h>\n", "a.cu:2: not emulated: cuda_fp16.h"},
        Refusal{"type", "int main() {\ncudaGraph_t g;\n}", "a.cu:2: not emulated: cudaGraph_t"},
        Refusal{"grid_sync",
                "#include <cooperative_groups.h>\n"
                "__global__ void k() { cooperative_groups::this_grid().sync(); }",
                "a.cu:2: not emulated: this_grid"},
        Refusal{"ptx", "__global__ void k() {\nasm volatile(\"exit;\");\n}",
                "a.cu:2: not emulated: inline PTX"},
        Refusal{"heap", "__device__ int* f() {\nreturn new int;\n}",
                "a.cu:2: not emulated: allocation inside a kernel"},
        Refusal{"nested_launch", "__global__ void k() {\nk<<<1, 1>>>();\n}",
                "a.cu:2: not emulated: a launch from inside a kernel"},
        Refusal{"untyped_kernel",
                "__global__ void k() {}\nint main() { void* p = (void*)k;\n"
                "cudaLaunchKernel(p, 1, 1, nullptr); }",
                "a.cu:3: not emulated: cudaLaunchKernel on a kernel that was stored as a void*"},
        Refusal{"spinning",
                "__device__ int flag;\n__global__ void k() {\n"
                "if (blockIdx.x == 0) while (atomicAdd(&flag, 0) == 0) {}\n"
                "atomicExch(&flag, 1); }\nint main() { k<<<2, 1>>>(); cudaDeviceSynchronize(); }",
                "a.cu:3: not emulated: a thread that spins"}),
    [](const auto& refusal) { return refusal.param.name; });

TEST(Nvcc, LeavesAMisspeltNameTheProgramsMistake) {
  for (const char* name : {"cudaMemCpy", "cudaSynchronize", "cudaCheck", "__synchthreads", "half",
                           "cudaMemcpyHostToDevise", "cudaErrorCheck", "cudaCheckError"}) {
    EXPECT_FALSE(is_unemulated_name(name)) << name;
  }
  const Outcome outcome = compile_and_run("int main() {\ncudaMemCpy();\n}");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("a.cu:2:"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("not emulated")));
}

TEST(Nvcc, EmulatesOrRefusesEveryFunctionOfTheRealRuntime) {
  const fs::path real = "/usr/local/cuda/include/cuda_runtime_api.h";
  if (!fs::exists(real)) GTEST_SKIP() << "there is no CUDA Toolkit";
  std::string own;
  for (const fs::path& header : list_folder(emulator_headers())) own += read_file(header);
  std::size_t seen = 0;
  for (const std::string& line : lines_of(read_file(real))) {
    const std::size_t at = line.find("CUDARTAPI cuda");
    if (at == std::string::npos || !line.starts_with("extern")) continue;
    const std::string name = trim(split(split(line.substr(at), ' ')[1], '(').front());
    EXPECT_TRUE(contains(own, " " + name + "(") || is_unemulated_name(name)) << name;
    ++seen;
  }
  EXPECT_GT(seen, 200);
}

TEST(Nvcc, TakesUnusualDeclarationsAndALock) {
  const Outcome outcome = compile_and_run(R"(
    __device__ static float square(float x) { return x * x; }
    extern "C" { __device__ float (*chosen)(float) = square, base = 3; }
    __managed__ int lock, count;
    __global__ void lead(int which = 0) {
      switch (which) {
        case 0:
          __shared__ struct { int a; } first, second[2];
          first.a = second[1].a = 1;
          assert(first.a == 1);
          std::printf("%s %g ", __func__, chosen(base));
          break;
        default: break;
      }
    }
    __global__ void tally() {
      while (atomicCAS(&lock, 0, 1) != 0) {}
      ++count;
      __threadfence();
      atomicExch(&lock, 0);
    }
    int main() {
      if (count == 0) lead<<<1 << 0, (2 > 1)>>>(); else lead<<<1, 1>>>(1);
      tally<<<3, 40>>>();
      cudaDeviceSynchronize();
      printf("%d", count);
    })");
  EXPECT_EQ(outcome.out + outcome.err, "lead 9 120");
}

TEST(Nvcc, HasTheRoundedDivisionsOfNvidiasFirstSample) {
  const Outcome outcome = compile_and_run(R"(
    #include <cuda/cmath>
    int main() {
      printf("%d %d %d %d", cuda::ceil_div(257, 256), cuda::ceil_div(2147483647, 256),
             cuda::round_up(257, 256), cuda::round_down(511, 256));
    })");
  EXPECT_EQ(outcome.out, "2 8388608 512 256");
}

TEST(Nvcc, FindsLockstepInVolatileGlobalMemory) {
  const Outcome outcome = compile_and_run(
      "__device__ int values[64];\n__global__ void fold() { volatile int* v = values + "
      "threadIdx.x;\n"
      "for (int half = 32; half > 0; half /= 2) v[0] = v[0] + v[half] + 1; }\n"
      "int main() { fold<<<1, 32>>>(); cudaDeviceSynchronize(); }");
  EXPECT_THAT(outcome.err, HasSubstr("a.cu:3 has a race"));
  EXPECT_THAT(outcome.err, HasSubstr("lockstep"));
}

TEST(Nvcc, DefersWorkUntilTheHostWaitsForIt) {
  const Outcome outcome = compile_and_run(R"(
    __global__ void set(int* value, int to) { *value = to; }
    int main() {
      int* value;
      cudaMallocManaged(&value, sizeof(int));
      cudaStream_t first, second;
      cudaStreamCreate(&first);
      cudaStreamCreate(&second);
      set<<<1, 1, 0, first>>>(value, 1);
      set<<<1, 1, 0, second>>>(value, 2);
      const int unwaited = *value;
      cudaDeviceSynchronize();
      printf("%d %d", unwaited, *value);
      cudaFree(value);
    })");
  EXPECT_EQ(outcome.out, "0 1");
}

TEST(Nvcc, FindsAMissingGuardInTheLastBlockOfAHugeLaunch) {
  const Outcome outcome = compile_and_run(
      "__global__ void clear(int* x) {\nx[blockIdx.x * 256 + threadIdx.x] = 0; }\n"
      "int main() { int* x; cudaMalloc(&x, 4000000); clear<<<3907, 256>>>(x); cudaFree(x); }");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("a.cu:2 writes element 1000000 of a device buffer"));
}

TEST(Nvcc, LinksFilesThatWereCompiledApart) {
  Playground ground;
  ground.set("CUDA_VISIBLE_DEVICES", "0");
  write_files(ground.work(), {{"kernel.cu",
                               "\xEF\xBB\xBF__global__ void k() { printf(\"%d\", N); }\r\n"
                               "void go() { k<<<1, 2>>>(); }\r\n"},
                              {"main.cpp",
                               "#include <cuda_runtime.h>\nvoid go();\n"
                               "int main() { go(); return cudaDeviceSynchronize(); }"}});
  ASSERT_TRUE(ground
                  .hpclab({"nvcc", "-c", "-gencode", "arch=compute_80,code=sm_80", "-DN=7",
                           "-lineinfo", "-Xcompiler", "-Wall,-fopenmp", "kernel.cu"})
                  .succeeded());
  EXPECT_EQ(ground.hpclab({"nvcc", "main.cpp", "kernel.o", "-lcudart", "-o", "both", "-run"}).out,
            "77");
}

TEST(Rewriter, LeavesPlainCppAlone) {
  const std::string source = R"raw(
# 1 "k<<<1, 1>>>().cu"
template <> bool operator<<<int>(A<B<C<int>>> (a), long n = 1'000);
auto text = R"x(k<<<1, 1>>>(); )" __shared__ int s;)x"; char quote = '"'; auto s = "\" __global__";
__attribute__((__noinline__)) void f();
)raw";
  EXPECT_EQ(rewrite_cuda(source), source);
}

TEST(Rewriter, KeepsEveryLineOfAnyTokenSoup) {
  const Words tokens = split(
      "__global__ __shared__ __device__ __host__ __constant__ __launch_bounds__ extern alignas "
      "cudaLaunchKernel operator struct void k <<< >>> < > ( ) [ ] { } ; , :: * = \" ' R\"( \n",
      ' ');
  std::mt19937 random(3);
  for (int round = 0; round < 5000; ++round) {
    std::string soup;
    for (auto count = random() % 30; count > 0; --count) {
      soup += tokens[random() % tokens.size()] + " ";
    }
    const std::string rewritten = rewrite_cuda(join_both_sides(soup, soup));
    if (contains(soup, "R\"(")) continue;
    ASSERT_EQ(std::ranges::count(rewritten, '\n'), std::ranges::count(soup, '\n')) << soup;
  }
}

}  // namespace
}  // namespace hpclab::test
