#include "compile/cache.hpp"

#include <fmt/core.h>

#include <chrono>
#include <map>
#include <mutex>

#include "support/places.hpp"

namespace hpclab {
namespace {

void remove_unused(const fs::path& builds) {
  constexpr std::chrono::days kept_for{7};
  std::error_code error;
  for (const fs::path& entry : list_folder(builds)) {
    const fs::file_time_type used = fs::last_write_time(entry, error);
    if (error || fs::file_time_type::clock::now() - used < kept_for) continue;
    const Scratch bin(builds);  // so that nobody finds half an entry
    fs::rename(entry, bin.path() / "old", error);
  }
}

// Steps that run side by side need many of the same entries.
std::mutex& mutex_of(const fs::path& entry) {
  static std::mutex mutex;
  static std::map<fs::path, std::mutex> mutexes;
  const std::scoped_lock lock(mutex);
  return mutexes[entry];
}

}  // namespace

fs::path cached(const Words& ingredients, const std::function<void(const fs::path&)>& make) {
  std::string recipe;
  for (const std::string& part : ingredients) recipe += fmt::format("{}:{}", part.size(), part);
  const fs::path builds = cache_folder() / "builds";
  fs::path entry = builds / sha256(recipe).substr(0, 32);
  const std::scoped_lock lock(mutex_of(entry));
  std::error_code error;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), error);
  if (!error) return entry;

  fs::create_directories(builds);
  remove_unused(builds);
  const Scratch draft(builds);
  make(draft.folder("entry"));
  fs::rename(draft.path() / "entry", entry, error);  // fails if another process was quicker
  if (error && !fs::exists(entry)) throw fs::filesystem_error("cannot keep a build", entry, error);
  return entry;
}

Words ingredients_of(const Files& files) {
  Words ingredients;
  for (const auto& [name, content] : files) append(ingredients, {name, content});
  return ingredients;
}

}  // namespace hpclab
