#include "support/places.hpp"

#include "support/errors.hpp"

namespace hpclab {
namespace {

fs::path prefix() { return own_program().parent_path().parent_path(); }

}  // namespace

fs::path own_program() { return fs::read_symlink("/proc/self/exe"); }
fs::path guard_program() { return prefix() / "libexec/hpclab-guard"; }
fs::path nvcc_stand_in() { return prefix() / "libexec/hpclab-nvcc"; }
fs::path resource_folder() { return fs::canonical(prefix() / "share/hpclab"); }
fs::path emulator_headers() { return resource_folder() / "common/cuda_include"; }

fs::path template_folder() { return resource_folder() / "autograder/templates"; }
std::string read_template(const std::string& name) { return read_file(template_folder() / name); }

fs::path cache_folder() {
  fs::path base = environment("XDG_CACHE_HOME");
  if (!base.is_absolute()) base = fs::path(environment("HOME")) / ".cache";
  if (!base.is_absolute()) throw MachineError("set HOME or XDG_CACHE_HOME, for the build cache");
  fs::path folder = base / "hpclab";
  fs::create_directories(folder);
  fs::permissions(folder, fs::perms::owner_all);
  return folder;
}

}  // namespace hpclab
