// Stands in for nvcc: preprocesses each CUDA file with g++, rewrites it, and compiles it for the
// emulator. Under the name of another compiler it calls that one, with the emulator for -lcudart.

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "emulate/both_sides.hpp"
#include "emulate/host_compiler.hpp"
#include "emulate/kit.hpp"
#include "emulate/nvcc_call.hpp"
#include "emulate/rewriter.hpp"
#include "runtime/protocol.hpp"

namespace hpclab {
namespace {

namespace fs = std::filesystem;

std::string content_of(const fs::path& file) {
  std::ostringstream content;
  content << std::ifstream(file).rdbuf();
  return content.str();
}

class Compiler {
 public:
  explicit Compiler(NvccCall call) : call_(std::move(call)) {
    if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
  }
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;
  ~Compiler() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  int compile() const {
    const Words output = call_.output.empty() ? Words{} : Words{"-o", call_.output};
    Words objects;
    for (const std::string& source : call_.cuda_files) {
      fs::path object = folder_ + "/" + std::to_string(objects.size()) + ".o";
      if (!call_.links) {
        object = output.empty() ? fs::path(source).filename().replace_extension(".o")
                                : fs::path(call_.output);
      }
      if (const int status = compile_cuda(source, object)) return status;
      objects.push_back(object);
    }
    if (!call_.links) {
      return call_.other_inputs.empty() ? 0 : gcc(output + call_.other_inputs + Words{"-c"});
    }
    return gcc(output + with_emulator(objects + call_.other_inputs));
  }

 private:
  int compile_cuda(const std::string& source, const std::string& object) const {
    // Kernels are optimised whatever -O says, as under nvcc. A GPU's integers wrap.
    Words options{"-O2", "-fno-strict-aliasing", "-fwrapv", "-fno-math-errno", "-Wno-attributes"};
    // Above -O1, g++ merges the accesses of different lines. The emulator defines the hooks.
    if (call_.inspects) {
      options = options + Words{"-O1", "-fsanitize=thread,bounds,alignment", "-Wno-tsan",
                                "--param=tsan-distinguish-volatile=1",
                                "--param=tsan-instrument-func-entry-exit=0"};
    }
    const std::string file = folder_ + "/source.ii";
    const Words preprocess{"-E",
                           "-x",
                           "c++",
                           "-D__CUDACC__",
                           "-D__NVCC__",
                           "-D__CUDACC_VER_MAJOR__=13",
                           "-D__CUDACC_VER_MINOR__=0",
                           "-U_FORTIFY_SOURCE",
                           "-include",
                           kit_ / "cuda_include/cuda_runtime.h",
                           source,
                           "-o",
                           file};
    if (const int status = gcc(options + preprocess + Words{"-D__CUDA_ARCH__=800"})) return status;
    std::string text = content_of(file);
    if (text.find("__host__") != std::string::npos) {
      if (const int status = gcc(options + preprocess + Words{"-w"})) return status;
      text = join_both_sides(text, content_of(file));
    }
    std::ofstream(file) << without_kit(rewrite_cuda(text));
    return gcc(options + Words{"-c", file, "-o", object});
  }

  // So that neither a message nor a program names the folder that the kit happens to be in.
  std::string without_kit(std::string text) const {
    const std::string from = '"' + kit_.string();
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;) {
      text.replace(++at, from.size() - 1, "hpclab");
    }
    return text;
  }

  int gcc(const Words& arguments) const {
    return run_host_compiler(call_.host_compiler,
                             Words{"-std=gnu++17"} + kit_options() + call_.options + arguments);
  }

  NvccCall call_;
  fs::path kit_ = kit_folder();
  std::string folder_ = fs::temp_directory_path() / "nvcc-XXXXXX";
};

int stand_in(const NvccCall& call) {
  if (call.asks_help) {
    std::cout << "hpclab's CUDA emulator, in place of nvcc 13.0. It takes nvcc's arguments:\n\n"
                 "  hpclab nvcc add.cu -o add && ./add\n\n"
                 "The program runs on the CPU, and names races and bad accesses with their lines.\n"
                 "  --uninspected  leaves those checks out, and runs faster\n"
                 "  --run          starts the program at once\n";
    return 0;
  }
  if (call.is_dry_run) return 0;
  if (const int status = Compiler(call).compile(); status != 0 || !call.runs) return status;
  const fs::path program = fs::absolute(call.output.empty() ? "a.out" : call.output);
  execl(program.c_str(), program.c_str(), nullptr);
  throw std::runtime_error("cannot start " + program.string());
}

}  // namespace
}  // namespace hpclab

int main(int argc, char** argv) {
  const std::string name = std::filesystem::path(argv[0]).filename();
  const hpclab::Words arguments(argv + 1, argv + argc);
  try {
    if (name.ends_with("nvcc")) return hpclab::stand_in(hpclab::parse_nvcc_call(arguments));
    return hpclab::run_host_compiler(name, hpclab::with_emulated_runtime(arguments));
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return std::string_view(error.what()).starts_with(hpclab::not_emulated) ? hpclab::cannot_emulate
                                                                            : 1;
  }
}
