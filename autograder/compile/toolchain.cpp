#include "compile/toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/cache.hpp"
#include "compile/emulator.hpp"
#include "compile/nvcc.hpp"
#include "execute/process.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

std::optional<fs::path> find_tool(const std::string& name) {
  const std::optional<fs::path> found = find_program(name);
  // NVIDIA's installer leaves it off the PATH.
  return !found && name == "nvcc" ? find_program("/usr/local/cuda/bin/nvcc") : found;
}

fs::path require_tool(const std::string& name, const std::string& remedy) {
  const std::optional<fs::path> found = find_tool(name);
  if (!found) throw MachineError(fmt::format("there is no {}. {}", name, remedy));
  return *found;
}

fs::path require_mpi_tool(const std::string& name) {
  return require_tool(name, "Load an MPI module, or run `make demo`, which installs one");
}

// Each back end that g++ builds has the emulator's headers in reach, so that they can all share the
// course's objects.
Toolchain gcc_toolchain(const std::string& device_folder) {
  const fs::path cpp = require_tool("g++", "Install the package g++");
  return {cpp, {cpp, "-I" + emulator_headers().string()}, {}, {"runtime", "single", device_folder}};
}

Toolchain plain_toolchain(Backend backend) {
  Toolchain gcc = gcc_toolchain(name_of(backend));
  if (backend == Backend::cuda) {
    const fs::path nvcc = require_tool("nvcc", "With an NVIDIA GPU, install the CUDA Toolkit");
    Words with_headers{gcc.compiler};
    append(with_headers, toolkit_of(nvcc).include_options);
    return {nvcc, with_headers, {}, {"runtime", "single", "cuda"}, true};
  }
  if (backend == Backend::mpi) {
    require_mpi_tool("mpiexec");
    const fs::path mpicxx = require_mpi_tool("mpicxx");
    return {mpicxx,
            {mpicxx, "-DMPICH_SKIP_MPICXX", "-DOMPI_SKIP_MPICXX"},
            {},
            {"runtime", "mpi", "host"}};
  }
  if (backend == Backend::opencl) gcc.libraries = {"-lOpenCL"};
  return gcc;
}

Toolchain with_sanitizers(Toolchain toolchain) {
  // The rest of UBSan objects to harmless habits, such as &v[0] of an empty vector or an array of
  // length 0. A null pointer that is really used crashes, and the driver names that line.
  const std::string sanitize =
      "-fsanitize=address,alignment,bounds,return,shift-exponent,signed-integer-overflow,"
      "unreachable";
  // Unoptimised code compiles sooner, and keeps every access on its own line.
  toolchain.compile_options = {"-O0", sanitize};
  // A shared libasan would have to be loaded first, and Oclgrind preloads its own library.
  toolchain.link_options = {sanitize, "-static-libasan", "-static-libubsan"};
  toolchain.runtime_folders.emplace_back("sanitizer");
  return toolchain;
}

Toolchain emulator_toolchain(Build build) {
  Toolchain toolchain = gcc_toolchain("cuda");
  toolchain.runtime_folders.emplace_back("emulator");
  toolchain.libraries = {"-lboost_context"};
  toolchain.kit = emulator_kit();
  if (build == Build::inspected) toolchain = with_sanitizers(toolchain);
  // The stand-in chooses how to optimise and instrument.
  toolchain.cuda_options = build == Build::inspected ? Words{} : Words{"--uninspected"};
  return toolchain;
}

// mpicxx takes g++'s place, beneath nvcc too.
Toolchain with_mpi(Toolchain toolchain) {
  const Toolchain mpi = plain_toolchain(Backend::mpi);
  toolchain.cpp_compiler.front() = mpi.compiler;
  toolchain.nvcc_options = {"-ccbin", mpi.compiler};
  for (Words* words : {&toolchain.cpp_compiler, &toolchain.nvcc_options}) {
    append(*words, {mpi.cpp_compiler.begin() + 1, mpi.cpp_compiler.end()});
  }
  if (!toolchain.is_nvcc) toolchain.compiler = mpi.compiler;
  std::ranges::replace(toolchain.runtime_folders, std::string("single"), std::string("mpi"));
  return toolchain;
}

}  // namespace

std::string identity_of(const fs::path& tool) {
  return fmt::format("{} {} {}", fs::canonical(tool).string(), fs::file_size(tool),
                     fs::last_write_time(tool).time_since_epoch().count());
}

Words Toolchain::identity() const {
  Words identity;
  const fs::path& real_compiler = is_nvcc ? toolkit_of(compiler).real_nvcc : compiler;
  for (const fs::path& tool : {compiler, real_compiler, fs::path(cpp_compiler.front())}) {
    identity.push_back(identity_of(tool));
  }
  append(identity, {environment("CPATH"), environment("LIBRARY_PATH"), kit});
  return identity;
}

Words Toolchain::host_options(const Words& options) const {
  return is_nvcc ? Words{"-Xcompiler", join(options, ",")} : options;
}

Words Toolchain::link_words() const {
  // At fixed addresses, a stack can be looked up in the file.
  Words words = host_options({"-no-pie", "-pthread"});
  if (is_nvcc) append(words, nvcc_options);
  append(words, link_options);
  append(words, libraries);
  return words;
}

Toolchain find_toolchain(Backend backend, Build build) {
  if (is_hybrid(backend)) return with_mpi(find_toolchain(device_of(backend), build));
  if (backend == Backend::cuda && build != Build::plain) return emulator_toolchain(build);
  const Toolchain plain = plain_toolchain(backend);
  return build == Build::inspected ? with_sanitizers(plain) : plain;
}

Words launcher(Backend backend, unsigned ranks) {
  if (!uses_mpi(backend)) return {};
  return {require_mpi_tool("mpiexec"), "-n", std::to_string(ranks)};
}

std::vector<fs::path> installed_tools() {
  std::vector<fs::path> tools;
  for (const char* name : {"g++", "nvcc", "mpicxx", "mpiexec", "oclgrind", "gnuplot"}) {
    if (const std::optional<fs::path> found = find_tool(name)) tools.push_back(*found);
  }
  try {
    tools.push_back(toolkit_of(require_tool("nvcc", "")).real_nvcc);
  } catch (const MachineError&) {
    // A step that needs nvcc says so.
  }
  return tools;
}

// A GPU that is newer than the toolkit gets the newest code that its driver can translate.
std::string architecture_option(const Toolchain& toolchain, int architecture) {
  Words ingredients = toolchain.identity();
  ingredients.emplace_back("architectures");
  const fs::path entry = cached(ingredients, [&](const fs::path& folder) {
    write_file(folder / "list", output_of({.words = {toolchain.compiler, "--list-gpu-arch"}}));
  });
  int best = 0;
  for (const std::string& line : lines_of(read_file(entry / "list"))) {
    const auto known = static_cast<int>(parse_number(split(line, '_').back()).value_or(0));
    if (known <= architecture) best = std::max(best, known);
  }
  if (best == 0) throw MachineError("this nvcc is too new for this GPU. Install an older toolkit");
  return fmt::format("-arch={}_{}", best == architecture ? "sm" : "compute", best);
}

}  // namespace hpclab
