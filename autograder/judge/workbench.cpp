#include "judge/workbench.hpp"

#include <fmt/core.h>

#include "compile/cache.hpp"
#include "compile/course_code.hpp"
#include "compile/emulator.hpp"
#include "compile/toolchain.hpp"
#include "judge/diagnosis.hpp"
#include "support/console.hpp"
#include "support/places.hpp"

namespace hpclab {

Workbench::Workbench(const Job& job, const Files& files) : job_(job) {
  write_files(scratch_.folder("work"), files);
}

void Workbench::put(const std::string& name, const std::string& content) const {
  fs::remove_all(scratch_.folder("work") / name);  // it may have become a link
  write_file(scratch_.folder("work") / name, content);
  fs::permissions(scratch_.folder("work") / name, fs::perms::owner_all);
}

std::optional<std::string> Workbench::take(const std::string& name) const {
  constexpr std::uintmax_t most_bytes = 1 << 24;
  const fs::path file = scratch_.folder("work") / name;
  if (!fs::is_regular_file(fs::symlink_status(file)) || fs::file_size(file) > most_bytes) {
    return std::nullopt;
  }
  fs::permissions(file, fs::perms::owner_read, fs::perm_options::add);
  return read_file(file);
}

void Workbench::stand_in_for(const std::string& compiler) const {
  stand_in_command(compiler, read_template("stand_in_compiler.sh"));
  write_file(scratch_.folder("stand-ins") / "program", read_template("stand_in_program.sh"));
}

void Workbench::pretend_gpu(bool is_there) const {
  stand_in_command("nvidia-smi",
                   is_there ? "#!/bin/sh\necho 'GPU 0: a stand-in'\n" : "#!/bin/sh\nexit 9\n");
}

void Workbench::pretend_mpi() const {
  for (const char* name : {"mpicxx", "mpic++"}) stand_in_for(name);
  for (const char* name : {"mpiexec", "mpirun"}) {
    stand_in_command(name, read_template("stand_in_launcher.sh"));
  }
}

void Workbench::emulate_nvcc() const {
  pretend_gpu();
  const fs::path stand_ins = scratch_.folder("stand-ins");
  copy_kit(build_whole_program_kit(), stand_ins / "kit");
  fs::create_symlink("kit/bin/nvcc", stand_ins / "nvcc");
  for (const char* name : {"g++", "c++", "mpicxx", "mpic++"}) {
    if (find_program(name) && !fs::exists(stand_ins / name)) {
      fs::create_symlink("nvcc", stand_ins / name);
    }
  }
}

Words Workbench::without_buffered_sends() const {
  const fs::path library = scratch_.folder("stand-ins") / "sends.so";
  fs::copy_file(build_unbuffered_sends(), library, fs::copy_options::skip_existing);
  // A program with AddressSanitizer would refuse to start after another library.
  return {"env", "LD_PRELOAD=" + library.string(), "ASAN_OPTIONS=verify_asan_link_order=0"};
}

void Workbench::stand_in_command(const std::string& name, const std::string& script) const {
  write_file(scratch_.folder("stand-ins") / name, script);
  fs::permissions(scratch_.folder("stand-ins") / name, fs::perms::owner_all);
}

void Workbench::stand_in_answer(const std::string& program, unsigned ranks,
                                const std::string& argument, const std::string& printed) const {
  write_file(scratch_.folder("stand-ins") / "answers" / program / std::to_string(ranks) / argument,
             printed);
}

Outcome Workbench::run(const Words& words, double seconds, const Words& variables,
                       unsigned ranks) const {
  show_progress(job_.step.name + ": " + join(words, " "));
  return hpclab::run(command(words, seconds, variables, ranks));
}

Outcome Workbench::build(const Words& words, double seconds, const Words& devices) const {
  const std::optional<Files> sources = movable_files();
  if (!sources) return run(words, seconds);
  Words ingredients = ingredients_of(*sources);
  for (const Words& part :
       {words, devices, command(words, seconds, {}, 1).environment.value_or(Words{})}) {
    append(ingredients, part);
  }
  for (const fs::path& tool : installed_tools()) ingredients.push_back(identity_of(tool));
  for (const auto& entry : fs::recursive_directory_iterator(scratch_.folder("stand-ins"))) {
    if (entry.is_directory()) continue;
    append(ingredients, {entry.path(), entry.is_symlink() ? "" : read_file(entry.path())});
  }
  for (std::string& part : ingredients) part = replace_all(part, scratch_.path().string(), "");

  struct NotKept : std::exception {};
  std::optional<Outcome> fresh;
  try {
    const fs::path entry = cached(ingredients, [&](const fs::path& folder) {
      fresh = run(words, seconds);
      const std::optional<Files> made = movable_files();
      if (!fresh->succeeded() || !made) throw NotKept();
      write_files(folder, *made);
    });
    if (fresh) return *fresh;
    for (const fs::path& file : list_folder(entry)) put(file.filename(), read_file(file));
  } catch (const NotKept&) {
    // The folder has what the command made.
  }
  return fresh.value_or(Outcome{});
}

// The folder's files, if they would work as well in another folder: it has nothing but plain files,
// and none of them names it.
std::optional<Files> Workbench::movable_files() const {
  Files files;
  for (const fs::path& file : list_folder(scratch_.folder("work"))) {
    const std::optional<std::string> content = take(file.filename());
    if (!content || contains(*content, scratch_.path().string())) return std::nullopt;
    files[file.filename()] = *content;
  }
  return files;
}

Command Workbench::command(const Words& words, double seconds, const Words& variables,
                           unsigned ranks) const {
  const fs::path stand_ins = scratch_.folder("stand-ins");
  Words path{stand_ins, environment("PATH")};
  for (const fs::path& tool : installed_tools()) path.push_back(tool.parent_path());
  Access access{.readable = {stand_ins},
                .variables = {"PATH=" + join(path, ":"), "HPCLAB_STAND_INS=" + stand_ins.string()}};
  append(access.variables, variables);
  Limits limits = with_ranks(job_.lab.limits, ranks);
  limits.seconds = seconds;
  return job_.machine.sandbox().confine({words, scratch_.folder("work"), limits}, access);
}

Lines describe_failed_command(const Words& words, const Outcome& outcome) {
  constexpr std::size_t most_lines = 200;
  Lines lines{fmt::format("`{}` {}", join(words, " "), outcome.describe())};
  const Lines errors = lines_of(trim(outcome.err));
  if (errors.empty() || errors.size() > most_lines) {
    append(lines, quote_output(outcome.out + outcome.err));
  } else {
    append(lines, errors);
  }
  return lines;
}

}  // namespace hpclab
