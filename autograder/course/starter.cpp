#include "course/starter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "course/course.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

constexpr std::uintmax_t most_bytes = 1 << 20;

struct Fingerprint {
  std::string exact;
  std::string code;  // without comments and white space
};

Fingerprint fingerprint(const std::string& name, const std::string& text) {
  constexpr std::size_t digits = 16;
  std::string code = without_comments(name, text);
  std::erase_if(code, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return {sha256(text).substr(0, digits), sha256(code).substr(0, digits)};
}

fs::path lock_file(const Lab& lab) { return lab.folder / "starter.lock"; }

Fingerprint locked_fingerprint(const Lab& lab, const std::string& name) {
  if (!fs::exists(lock_file(lab))) return {};
  for (const std::string& line : lines_of(read_text(lock_file(lab), most_bytes))) {
    const Words words = split(line, ' ');
    if (words.size() == 3 && words[2] == name) return {words[0], words[1]};
  }
  return {};
}

void write_starter_file(const fs::path& file, const std::string& text) {
  write_file(file, text);
  if (!text.starts_with("#!")) return;
  std::error_code ignored;  // some file systems have no such bit
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add, ignored);
}

// Only these ever leave solutions/.
Words solution_files(const Lab& lab) {
  Words names{"Makefile"};
  for (const Step& step : lab.steps) {
    for (const std::string& name : step.files) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

}  // namespace

std::string without_comments(const std::string& name, std::string_view text) {
  using Comment = std::pair<std::string_view, std::string_view>;
  const fs::path extension = fs::path(name).extension();
  std::vector<Comment> comments{{"//", "\n"}, {"/*", "*/"}};
  if (extension == ".sh" || extension == ".gp") comments = {{"#", "\n"}};
  if (extension == ".md") comments = {{"<!--", "-->"}};
  std::string kept;
  while (!text.empty()) {
    const auto opened = std::find_if(comments.begin(), comments.end(), [&](const Comment& comment) {
      return text.starts_with(comment.first);
    });
    if (opened == comments.end()) {
      kept += text.front();
      text.remove_prefix(1);
    } else {
      const std::size_t end = text.find(opened->second, opened->first.size());
      text = end == std::string_view::npos ? "" : text.substr(end + opened->second.size());
    }
  }
  return kept;
}

std::string strip_solution(const std::string& name, const std::string& text) {
  constexpr std::string_view stand_in = "starter: ";
  std::string starter;
  bool inside = false;
  std::size_t number = 0;
  for (const std::string& line : lines_of(text)) {
    ++number;
    const bool opens = contains(line, ">>> solution");
    if (opens || contains(line, "<<< solution")) {
      if (opens == inside) throw UsageError(fmt::format("{}:{}: unmatched marker", name, number));
      inside = opens;
    } else if (!inside) {
      starter += line + "\n";
    } else if (const std::size_t found = line.find(stand_in); found != std::string::npos) {
      starter += line.substr(0, line.find_first_not_of(' '));
      starter += line.substr(found + stand_in.size()) + "\n";
    }
  }
  if (inside) {
    throw UsageError(fmt::format("{}:{}: a solution block is never closed", name, number));
  }
  return starter;
}

Files make_starter(const Lab& lab) {
  Files starter;
  for (const std::string& name : solution_files(lab)) {
    const fs::path file = solution_folder(lab) / name;
    const std::string solution = read_text(file, most_bytes);
    starter[name] = strip_solution(file, solution);
    if (name != "Makefile" && !contains(solution, ">>> solution")) {
      throw UsageError(file.string() + " has no `>>> solution` marker, so all of it would go out");
    }
  }
  for (const std::string& name : lab.interface) {
    starter[name] = read_text(lab.folder / name, most_bytes);
  }
  return starter;
}

std::string make_starter_lock(const Files& starter) {
  std::string lock = "# Made by `make starter`: each file's fingerprint, whole and as bare code.\n";
  for (const auto& [name, text] : starter) {
    const Fingerprint print = fingerprint(name, text);
    lock += fmt::format("{} {} {}\n", print.exact, print.code, name);
  }
  return lock;
}

bool is_untouched(const Lab& lab, const std::string& name, const std::string& text) {
  return fingerprint(name, text).code == locked_fingerprint(lab, name).code;
}

void update_starter(const Lab& lab) {
  const Files starter = make_starter(lab);
  for (const auto& [name, text] : starter) {
    const fs::path file = starter_folder(lab) / name;
    if (!fs::exists(file)) continue;
    const std::string present = read_text(file, most_bytes);
    if (present != text &&
        fingerprint(name, present).exact != locked_fingerprint(lab, name).exact) {
      throw UsageError(file.string() + " has been edited. Move it away, and run this again");
    }
  }
  for (const auto& [name, text] : starter) write_starter_file(starter_folder(lab) / name, text);
  write_file(lock_file(lab), make_starter_lock(starter));
}

Copied copy_starter(const Lab& lab, const fs::path& folder) {
  Words names = solution_files(lab);
  append(names, lab.interface);
  Copied copied;
  for (const std::string& name : names) {
    const bool exists = fs::exists(fs::symlink_status(folder / name));
    if (!exists) write_starter_file(folder / name, read_file(starter_folder(lab) / name));
    (exists ? copied.kept : copied.made).push_back(name);
  }
  return copied;
}

}  // namespace hpclab
