#include "course/submission.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "course/starter.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

constexpr std::uintmax_t most_file_bytes = 1 << 20;

std::string read_own(const fs::path& file, const fs::path& folder) {
  // A link could lead to the solutions, or to a classmate's work.
  if (!is_within(file, folder)) {
    throw UsageError(file.string() + " is a link to a file outside its folder");
  }
  return read_text(file, most_file_bytes);
}

std::ptrdiff_t steps_with(const Lab& lab, const std::string& name) {
  return std::count_if(lab.steps.begin(), lab.steps.end(), [&](const Step& step) {
    return std::count(step.files.begin(), step.files.end(), name) > 0;
  });
}

// Letter case does not matter. Throws UsageError if another file may be the one that was meant.
std::optional<fs::path> locate(const Lab& lab, const std::string& name, const fs::path& folder) {
  if (fs::exists(folder / name)) return folder / name;
  Words same;
  Words similar;
  for (const fs::path& entry : list_folder(folder)) {
    const std::string other = entry.filename();
    const bool same_stem =
        lower(other.substr(0, other.find_first_of(". ("))) == lower(fs::path(name).stem().string());
    if (lower(other) == lower(name)) same.push_back(other);
    if (same_stem && steps_with(lab, other) == 0 && !fs::is_directory(entry)) {
      similar.push_back(other);
    }
  }
  if (same.size() == 1) return folder / same.front();
  if (similar.empty()) return std::nullopt;
  throw UsageError(fmt::format("There is no {}, but there is {}. Rename the one that you mean",
                               name, join(similar, " and ")));
}

// Follows #include "..." through the student's folder. The lab's interface is never theirs.
void add_headers(const Lab& lab, const std::string& text, const fs::path& folder, Files& files) {
  constexpr std::size_t most_files = 64;
  for (const std::string& line : lines_of(text)) {
    const Words parts = split(line, '"');
    if (parts.size() < 3 || !contains(parts[0], "include")) continue;
    const std::string name = fs::path(parts[1]).lexically_normal();
    std::error_code ignored;
    if (name.starts_with("..") || name.starts_with('/') || files.contains(name) ||
        std::count(lab.interface.begin(), lab.interface.end(), name) > 0 ||
        !fs::is_regular_file(folder / name, ignored)) {
      continue;
    }
    if (files.size() == most_files) throw UsageError("A step may have at most 64 files");
    add_headers(lab, files[name] = read_own(folder / name, folder), folder, files);
  }
}

}  // namespace

Submission read_submission(const Lab& lab, const Step& step, const fs::path& folder) {
  using State = Submission::State;
  Submission submission;
  Words lacking;
  bool has_work = false;
  try {
    for (const std::string& name : step.files) {
      const std::optional<fs::path> file = locate(lab, name, folder);
      const std::string& text = submission.files[name] = file ? read_own(*file, folder) : "";
      const bool is_empty = trim(text).empty();
      if (is_empty) lacking.push_back(name + (file ? " is empty." : " is missing."));
      // Work on a file that steps share does not start all of them.
      const bool counts = name == step.files.front() || steps_with(lab, name) == 1;
      has_work = has_work || (counts && !is_empty && !is_untouched(lab, name, text));
    }
    for (const std::string& name : step.files) {
      add_headers(lab, submission.files[name], folder, submission.files);
    }
  } catch (const UsageError& error) {
    return {State::unreadable, replace_all(error.what(), (folder / "").string(), "") + "."};
  }
  if (!lacking.empty()) {
    return {has_work ? State::unreadable : State::not_started, join(lacking, " ")};
  }
  if (has_work) return submission;
  const std::string but_last = join({step.files.begin(), step.files.end() - 1}, ", ");
  return {State::not_started, fmt::format("Fill in the TODOs of {}{}{}.", but_last,
                                          but_last.empty() ? "" : " and ", step.files.back())};
}

}  // namespace hpclab
