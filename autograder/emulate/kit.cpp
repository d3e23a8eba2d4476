#include "emulate/kit.hpp"

namespace hpclab {

namespace fs = std::filesystem;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

fs::path kit_folder() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

Words kit_options() {
  Words options{"-g1", "-I" + (kit_folder() / "cuda_include").string()};
  if (fs::is_empty(kit_folder() / "lib")) return options;
  // A whole program's findings need only the files' names, and it may be kept and moved.
  return options + Words{"-fdebug-prefix-map=" + fs::current_path().string() + "=.",
                         "-fdebug-prefix-map=" + kit_folder().string() + "=hpclab"};
}

// The emulator goes first, so that it keeps its own, uninspected copies of inline functions.
Words with_emulator(const Words& inputs) {
  Words emulator;
  for (const auto& object : fs::directory_iterator(kit_folder() / "lib")) {
    emulator.push_back(object.path());
  }
  return emulator + inputs +
         Words{"-no-pie", "-pthread", "-lboost_context", "-Wl,--wrap=__ubsan_handle_out_of_bounds",
               "-Wl,--wrap=__ubsan_handle_type_mismatch_v1"};
}

}  // namespace hpclab
