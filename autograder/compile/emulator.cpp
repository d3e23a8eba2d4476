#include "compile/emulator.hpp"

#include <fmt/core.h>

#include "compile/cache.hpp"
#include "compile/toolchain.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

Files cuda_headers() {
  Files headers{{"cuda/cmath", "#include <cuda_cmath.h>\n"}};
  // Programs include these for what the runtime's header has already given them.
  for (const char* name : {"cuda.h", "cuda_profiler_api.h", "builtin_types.h", "device_types.h",
                           "host_defines.h", "vector_functions.h"}) {
    headers[name] = "#include <cuda_runtime.h>\n";
  }
  for (const char* name : {"cooperative_groups/reduce.h", "cooperative_groups/scan.h"}) {
    headers[name] = "#include <group_algorithms.h>\n";
  }
  for (const fs::path& file : list_folder(emulator_headers())) {
    headers[file.filename()] = read_file(file);
  }
  return headers;
}

}  // namespace

fs::path emulator_kit(const std::vector<fs::path>& objects) {
  const Files headers = cuda_headers();
  Words ingredients = ingredients_of(headers);
  ingredients.push_back(identity_of(nvcc_stand_in()));
  ingredients.insert(ingredients.end(), objects.begin(), objects.end());
  return cached(ingredients, [&](const fs::path& kit) {
    write_files(kit / "cuda_include", headers);
    for (const char* folder : {"bin", "lib"}) fs::create_directory(kit / folder);
    fs::copy_file(nvcc_stand_in(), kit / "bin/nvcc");
    for (std::size_t i = 0; i < objects.size(); ++i) {
      fs::copy_file(objects[i], kit / fmt::format("lib/{}.o", i));
    }
  });
}

void copy_kit(const fs::path& kit, const fs::path& to) {
  fs::copy(kit, to, fs::copy_options::recursive);
}

}  // namespace hpclab
