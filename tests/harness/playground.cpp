#include "harness/playground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "course/course.hpp"
#include "machine/machine.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

// The tests share one cache, which is not the user's.
[[gnu::constructor]] void use_own_cache() {
  setenv("XDG_CACHE_HOME", (own_program().parent_path().parent_path() / "cache").c_str(), 1);
}

const nlohmann::json& named(const nlohmann::json& list, const std::string& name) {
  for (const nlohmann::json& entry : list) {
    if (entry.at("name") == name) return entry;
  }
  throw std::runtime_error("the result has no " + name);
}

}  // namespace

const Lab& lab1() {
  static const Lab lab = find_lab(resource_folder(), "1");
  return lab;
}

const Lab& second_lab() {
  static const Lab lab = find_lab(resource_folder(), "2");
  return lab;
}

fs::path hpclab_program() { return own_program().parent_path() / "hpclab"; }
bool has_gpu() {
  return std::ranges::any_of(Machine({}).survey(Backend::cuda).devices, &Device::is_gpu);
}
bool has_sandbox() { return Machine({}).sandbox().problem().empty(); }

std::string edited(const std::string& text, const std::string& from, const std::string& to) {
  if (!contains(text, from) || text.find(from) != text.rfind(from)) {
    throw std::runtime_error("this is not there exactly once: " + from);
  }
  return replace_all(text, from, to);
}

std::size_t line_with(const std::string& text, const std::string& part) {
  return contains(text, part) ? split(text.substr(0, text.find(part)), '\n').size() : 0;
}

const nlohmann::json& Assessment::step(const std::string& name) const {
  return named(json.at("steps"), name);
}

const nlohmann::json& Assessment::item(const std::string& step_name,
                                       const std::string& name) const {
  return named(step(step_name).at("items"), name);
}

Playground::Playground(const Lab& lab)
    : lab_(lab), work_(scratch_.folder("Zoë's \"работа\" 1")), course_(resource_folder()) {
  fs::copy(solution_folder(lab), work_);
}

void Playground::edit(const std::string& name, const std::string& from,
                      const std::string& to) const {
  write_file(work_ / name, edited(read_file(work_ / name), from, to));
}

fs::path Playground::copy_course() {
  if (course_ == resource_folder()) {
    course_ = scratch_.folder("the course");
    for (const fs::path& part : {lab_.folder, solution_folder(lab_), starter_folder(lab_)}) {
      fs::copy(part, scratch_.folder("the course" / fs::relative(part, resource_folder())),
               fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    }
  }
  return course_ / lab_.name();
}

void Playground::edit_lab(const std::string& from, const std::string& to) {
  const fs::path file = copy_course() / "lab.toml";
  write_file(file, edited(read_file(file), from, to));
}

void Playground::stand_in(const std::string& program, const std::string& script) const {
  const fs::path file = scratch_.folder("stand-ins") / program;
  write_file(file, "#!/bin/sh\n" + script + "\n");
  // A root grader runs compilers as another user.
  for (const fs::path& path : {file, root()}) {
    fs::permissions(path, fs::perms::owner_all | fs::perms::others_read | fs::perms::others_exec);
  }
}

void Playground::remove_program(const std::string& program) {
  const fs::path links = scratch_.folder("links/bin");
  std::error_code duplicate;
  for (const std::string& folder : split(path_, ':')) {
    for (const fs::path& tool : list_folder(folder)) {
      fs::create_symlink(tool, links / tool.filename(), duplicate);
    }
  }
  fs::remove(links / program);
  path_ = links;
}

void Playground::set(const std::string& variable, const std::string& value) {
  variables_.push_back(variable + "=" + value);
}

Command Playground::command(const Words& words) const {
  Words all{"env", "--unset=MAKEFLAGS", "--unset=MAKELEVEL",
            "TMPDIR=" + scratch_.folder("tmp").string(),
            "PATH=" + scratch_.folder("stand-ins").string() + ":" + path_,
            // hpclab hands this one on to students' programs, so it marks every process.
            "OMP_PLAYGROUND=" + root().string()};
  append(all, variables_);
  append(all, words);
  return {all, work_};
}

Command Playground::hpclab_command(const Words& arguments) const {
  Words words{hpclab_program()};
  append(words, arguments);
  if (course_ != resource_folder()) append(words, {"--course", course_});
  return command(words);
}

Outcome Playground::hpclab(const Words& arguments) const { return run(hpclab_command(arguments)); }

Assessment Playground::assess(const std::string& verb, const Words& more) const {
  const fs::path file = root() / "result.json";
  Words arguments{verb, lab_.number(), "--json", file};
  append(arguments, more);
  // The shell outlives hpclab, so the test's own guard has not yet cleared anything away.
  Command shell = hpclab_command(arguments);
  shell.words.insert(shell.words.begin(),
                     {"sh", "-c", R"("$@"; s=$?; echo END; read _; exit $s)", "sh"});
  Process process(shell);
  std::string printed;
  while (const std::optional<std::string> line = process.read_line()) {
    if (*line == "END") break;
    printed += *line + "\n";
  }
  const Lines left = leftovers();
  Outcome outcome = process.finish();
  outcome.out = printed;
  if (!left.empty()) throw std::runtime_error("hpclab left behind: " + join(left, ", "));
  if (!fs::exists(file)) throw std::runtime_error("hpclab gave no result: " + outcome.err);
  return {outcome, nlohmann::json::parse(read_file(file))};
}

Lines Playground::leftovers() const {
  Lines found;
  for (const fs::path& process : list_folder("/proc")) {
    std::string variables;
    std::getline(std::ifstream(process / "environ"), variables, '\xFF');
    if (!contains(variables, "OMP_PLAYGROUND=" + root().string())) continue;
    std::getline(std::ifstream(process / "comm"), found.emplace_back());
  }
  for (const fs::path& file : list_folder(root() / "tmp")) found.push_back(file);
  return found;
}

}  // namespace hpclab::test
