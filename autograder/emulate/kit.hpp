// The folder that the stand-in runs from, which compile/emulator.cpp lays out:
//
//   bin/nvcc   cuda_include/   lib/*.o
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hpclab {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more);

std::filesystem::path kit_folder();

// What puts the emulator's headers before any others, and keeps a whole program movable.
Words kit_options();

// `inputs`, with what links them to the emulator.
Words with_emulator(const Words& inputs);

}  // namespace hpclab
