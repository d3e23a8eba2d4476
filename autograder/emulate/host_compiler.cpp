#include "emulate/host_compiler.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <memory>
#include <sstream>

#include "emulate/nvcc_call.hpp"
#include "emulate/unemulated.hpp"
#include "runtime/protocol.hpp"

namespace hpclab {
namespace {

namespace fs = std::filesystem;

struct Finished {
  bool succeeded;
  std::string messages;
};

Finished spawn(Words words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> log(std::tmpfile(), std::fclose);
  if (!log) throw std::runtime_error("cannot make a temporary file");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(log.get()), STDERR_FILENO);
  pid_t child = 0;
  int status = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (status == 0) waitpid(child, &status, 0);
  std::rewind(log.get());
  std::string messages;
  for (int byte = 0; (byte = std::fgetc(log.get())) != EOF;) messages += static_cast<char>(byte);
  return {status == 0, messages};
}

// Without the folders in which g++ is this very program.
std::string real_path() {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "/usr/bin" : path);
  std::string kept;
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::error_code ignored;
    if (fs::equivalent(fs::path(folder) / "g++", "/proc/self/exe", ignored)) continue;
    kept += (kept.empty() ? "" : ":") + folder;
  }
  return kept;
}

// The linker would list the emulator's inner names, which mean nothing to the student.
std::optional<std::string> find_missing_runtime(const std::string& messages) {
  if (messages.find("undefined reference to `__emulator_") == std::string::npos) return {};
  return "undefined references to the CUDA runtime. Is -lcudart missing? Only nvcc adds it unasked";
}

// "cudart" for -lcudart, and for a path to libcudart.so.13.
std::string library_in(const std::string& argument) {
  if (argument.starts_with("-l") && !argument.starts_with("-l:")) return argument.substr(2);
  const std::string file = argument.substr(argument.find_last_of("/:") + 1);
  const bool is_library = file.ends_with(".a") || file.find(".so") != std::string::npos;
  return is_library && file.starts_with("lib") ? file.substr(3, file.find('.') - 3) : "";
}

}  // namespace

int run_host_compiler(const std::string& name, const Words& arguments) {
  const Finished run = spawn(Words{"env", "LC_ALL=C", "PATH=" + real_path(), name} + arguments);
  if (run.succeeded) {
    std::cerr << run.messages;
    return 0;
  }
  if (const auto refusal = find_unemulated(run.messages)) {
    std::cerr << *refusal << '\n';
    return cannot_emulate;
  }
  const auto missing = find_missing_runtime(run.messages);
  std::cerr << (missing ? name + ": " + *missing + "\n" : run.messages);
  return 1;
}

Words with_emulated_runtime(const Words& arguments) {
  // The real nvcc sets this for the compilers that it calls, and they need its own files.
  if (std::getenv("_HERE_") != nullptr) return arguments;
  // A question, such as -show or --version.
  if (std::ranges::all_of(arguments, [](const auto& word) { return word.starts_with('-'); })) {
    return arguments;
  }
  Words kept;
  bool wants_runtime = false;
  bool links = true;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    std::string word = arguments[i];
    if (word == "-l" && i + 1 < arguments.size()) word += arguments[++i];
    const std::string library = library_in(word);
    wants_runtime = wants_runtime || library.starts_with("cudart");
    links = links && word != "-c" && word != "-E" && word != "-S";
    if (!is_toolkit_library(library)) kept.push_back(word);
  }
  return kit_options() + (links && wants_runtime ? with_emulator(kept) : kept);
}

}  // namespace hpclab
