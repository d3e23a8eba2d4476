// The folders from which the stand-in for nvcc runs. Each has it as bin/nvcc.
#pragma once

#include <vector>

#include "support/files.hpp"

namespace hpclab {

// With no `objects`, it can compile but not link.
fs::path emulator_kit(const std::vector<fs::path>& objects = {});

// For a sandbox, which sees nothing of the cache.
void copy_kit(const fs::path& kit, const fs::path& to);

}  // namespace hpclab
