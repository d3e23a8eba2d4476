// Runs the real hpclab, as a user does, in a folder of its own.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "course/lab.hpp"
#include "execute/process.hpp"

namespace hpclab::test {

const Lab& lab1();
const Lab& second_lab();
fs::path hpclab_program();

bool has_gpu();
bool has_sandbox();

// `text` with `from` replaced. Throws unless it is there exactly once.
std::string edited(const std::string& text, const std::string& from, const std::string& to);

// The number of the first line that has `part`, or 0.
std::size_t line_with(const std::string& text, const std::string& part);

struct Assessment {
  Outcome outcome;
  nlohmann::json json;

  const nlohmann::json& step(const std::string& name) const;
  const nlohmann::json& item(const std::string& step_name, const std::string& name) const;
};

class Playground {
 public:
  // The student's folder starts as a copy of the lab's solution.
  explicit Playground(const Lab& lab = lab1());

  const fs::path& root() const { return scratch_.path(); }
  // Its name has a space, quotes and letters beyond ASCII.
  const fs::path& work() const { return work_; }
  void edit(const std::string& name, const std::string& from, const std::string& to) const;

  // From now on hpclab reads a copy of the course. Returns the lab's folder in it.
  fs::path copy_course();
  void edit_lab(const std::string& from, const std::string& to);

  // From now on `program` is this shell script.
  void stand_in(const std::string& program, const std::string& script) const;
  // From now on the PATH has every program but this one.
  void remove_program(const std::string& program);
  void set(const std::string& variable, const std::string& value);

  // Each of these runs in work().
  Command command(const Words& words) const;
  Command hpclab_command(const Words& arguments) const;
  Outcome hpclab(const Words& arguments) const;
  // `verb` is check or grade.
  Assessment assess(const std::string& verb, const Words& more = {}) const;

  // The programs that hpclab started here and that still run, and its temporary files.
  Lines leftovers() const;

 private:
  const Lab& lab_;
  Scratch scratch_;
  fs::path work_;
  fs::path course_;
  std::string path_ = environment("PATH");
  Words variables_;
};

}  // namespace hpclab::test
