// Reads lab.toml.

#include <algorithm>

#include "course/lab.hpp"
#include "course/toml_table.hpp"

namespace hpclab {
namespace {

constexpr double most_points = 1000;
constexpr double most_seconds = 86400;
constexpr double most_ranks = 64;
constexpr double core_speed_ratio = 3;

// Names become file names and words of commands.
std::string checked_name(const TomlTable& table, const std::string& key, const std::string& name) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           contains("_-+.", std::string(1, letter));
  };
  if (name.find_first_not_of("-.") != 0 || !std::all_of(name.begin(), name.end(), is_plain)) {
    table.refuse(key, "may have only letters, digits and _-+. in a name");
  }
  return name;
}

std::string read_name(TomlTable& table, const std::string& key) {
  return checked_name(table, key, table.text(key));
}

Words read_names(TomlTable& table, const std::string& key) {
  Words names = table.words(key);
  for (const std::string& name : names) checked_name(table, key, name);
  return names;
}

Backend read_backend(TomlTable& table) {
  const auto* found = std::find(backend_names.begin(), backend_names.end(), table.text("backend"));
  if (found == backend_names.end()) {
    table.refuse("backend", "must be host, cuda, opencl, mpi, cuda+mpi or opencl+mpi");
  }
  return static_cast<Backend>(found - backend_names.begin());
}

std::vector<unsigned> read_ranks(TomlTable& table) {
  std::vector<unsigned> counts;
  for (const std::string& word : table.words("ranks")) {
    const double count = parse_number(word).value_or(0);
    if (count < 1 || count > most_ranks) table.refuse("ranks", "must list numbers from 1 to 64");
    counts.push_back(static_cast<unsigned>(count));
  }
  return counts;
}

std::vector<ItemPoints> read_points(TomlTable& step, const Words& allowed) {
  TomlTable points = step.table("points");
  std::vector<ItemPoints> items;
  for (const std::string& name : allowed) {
    if (points.has(name)) items.push_back({name, points.number(name, 0, most_points)});
  }
  return items;
}

template <typename Task>
const Task* find_task(const Lab& lab, const std::string& name) {
  for (const Step& step : lab.steps) {
    if (step.name == name) return std::get_if<Task>(&step.task);
  }
  return nullptr;
}

Words read_uses(TomlTable& table, const Lab& lab) {
  Words uses;
  for (const std::string& name : table.optional_words("uses")) {
    const auto* used = find_task<FunctionStep>(lab, name);
    if (used == nullptr) table.refuse("uses", "must name earlier steps of kind function");
    append(uses, used->uses);
    uses.push_back(name);
  }
  return uses;
}

FunctionStep read_function(TomlTable& table, const Lab& lab) {
  FunctionStep task{.backend = read_backend(table),
                    .openmp = table.flag("openmp"),
                    .forbidden = table.optional_words("forbidden"),
                    .timed_size = table.has("timed") ? table.word("timed") : lab.timed_size,
                    .calls = table.has("calls") ? read_name(table, "calls") : "",
                    .uses = read_uses(table, lab),
                    .spread = table.flag("spread"),
                    .overlaps = table.flag("overlaps")};
  if (task.spread && !uses_mpi(task.backend)) table.refuse("spread", "needs a back end with MPI");
  if (task.overlaps && task.backend != Backend::cuda_mpi) {
    table.refuse("overlaps", "needs the back end cuda+mpi");
  }
  for (TomlTable& tier : table.tables("tiers")) {
    task.tiers.push_back({tier.number("within", 1, 1000), tier.number("share", 0, 1)});
  }
  if (task.tiers.empty()) task.tiers = {{core_speed_ratio, 1}};
  std::sort(task.tiers.begin(), task.tiers.end(),
            [](const Tier& left, const Tier& right) { return left.within < right.within; });
  return task;
}

ProgramStep read_programs(TomlTable& table, std::vector<ItemPoints>& items) {
  ProgramStep task{.sizes = table.words("sizes")};
  task.ranks = table.has("ranks") ? read_ranks(table) : std::vector(task.sizes.size(), 1U);
  if (task.ranks.size() != task.sizes.size()) table.refuse("ranks", "must be as long as sizes");
  if (table.has("size_name")) task.size_name = table.text("size_name");
  for (TomlTable& program : table.tables("programs")) {
    task.programs.push_back(
        {read_name(program, "name"), read_name(program, "compiler"), read_backend(program)});
    items.push_back({task.programs.back().name, program.number("points", 0, most_points)});
  }
  if (task.programs.empty()) table.refuse("programs", "is missing");
  return task;
}

SweepColumn read_column(TomlTable& table, const ProgramStep& builds) {
  SweepColumn column{read_name(table, "name"), table.words("programs")};
  if (table.has("ranks")) {
    column.ranks = static_cast<unsigned>(table.number("ranks", 1, most_ranks));
  }
  for (const std::string& name : column.programs) {
    const auto program = std::ranges::find(builds.programs, name, &WholeProgram::name);
    if (program == builds.programs.end()) table.refuse("programs", "must name programs of builds");
    if (column.ranks > 1 && !uses_mpi(program->backend)) {
      table.refuse("ranks", "needs MPI programs");
    }
  }
  return column;
}

SweepStep read_sweep(TomlTable& table, const Lab& lab) {
  SweepStep task{table.text("builds"), read_name(table, "table"), read_name(table, "size_column"),
                 table.text("stand_in_prints")};
  const auto* builds = find_task<ProgramStep>(lab, task.builds);
  if (builds == nullptr) table.refuse("builds", "must name an earlier step of kind program");
  if (table.has("size_power")) task.size_power = table.number("size_power", 1, 3);
  if (table.has("size_unit")) task.size_unit = table.number("size_unit", 1, 1e9);
  for (TomlTable& column : table.tables("columns")) {
    task.columns.push_back(read_column(column, *builds));
  }
  if (!task.columns.empty()) return task;
  for (const WholeProgram& program : builds->programs) {
    task.columns.push_back({program.name, {program.name}});
  }
  return task;
}

PlotStep read_plot(TomlTable& table, const Lab& lab) {
  PlotStep task{table.text("reads"), read_names(table, "pictures"), table.words("x_label"),
                table.words("y_label")};
  const auto* sweep = find_task<SweepStep>(lab, task.reads);
  if (sweep == nullptr) table.refuse("reads", "must name an earlier step of kind sweep");
  task.logarithmic = table.flag("logarithmic");
  TomlTable units = table.table("y_units");
  for (const std::string& unit : units.keys()) task.y_units[unit] = units.number(unit, 1e-9, 1e9);
  TomlTable curves = table.table("curves");
  for (const SweepColumn& column : sweep->columns) {
    task.curves[column.name] = curves.words(column.name);
  }
  return task;
}

Step read_step(TomlTable& table, const Lab& lab, double call_seconds) {
  Step step{
      read_name(table, "name"), read_names(table, "files"), table.text("hint"), table.flag("bonus"),
      table.has("call_seconds") ? table.number("call_seconds", 1, most_seconds) : call_seconds};
  for (const Step& earlier : lab.steps) {
    if (earlier.name == step.name) table.refuse("name", "is that of an earlier step");
  }
  const std::string kind = table.text("kind");
  if (kind == "function") {
    step.task = read_function(table, lab);
    step.items = read_points(table, {item::correctness, item::timing, item::speed});
  } else if (kind == "program") {
    step.task = read_programs(table, step.items);
  } else if (kind == "sweep") {
    step.task = read_sweep(table, lab);
    step.items = read_points(table, {item::correctness});
  } else if (kind == "plot") {
    step.task = read_plot(table, lab);
    step.items = read_points(table, {item::correctness});
  } else if (kind == "answers") {
    step.task = AnswersStep{static_cast<unsigned>(table.number("questions", 1, 100))};
    step.items = read_points(table, {item::marks});
  } else {
    table.refuse("kind", "must be function, program, sweep, plot or answers");
  }
  return step;
}

Limits read_limits(TomlTable& table) {
  const auto amount = [&](const std::string& key, int shift) {
    return static_cast<std::uint64_t>(table.number(key, 1, 1e7)) << shift;
  };
  return {.seconds = table.number("compile_seconds", 1, most_seconds),
          .output_bytes = amount("output_kb", 10),
          .memory_bytes = amount("memory_mb", 20),
          .disk_bytes = amount("disk_mb", 20),
          .processes = amount("processes", 0)};
}

}  // namespace

Lab read_lab(const fs::path& folder) {
  TomlTable file(folder / "lab.toml");
  if (file.word("format") != "1") file.refuse("format", "must be 1. Is it from a newer hpclab?");
  TomlTable limits = file.table("limits");
  TomlTable cases = file.table("cases");
  TomlTable bench = file.table("bench");
  Lab lab{.folder = folder,
          .title = file.text("title"),
          .interface = read_names(file, "interface"),
          .limits = read_limits(limits),
          .small_sizes = cases.words("small"),
          .ranks = read_ranks(cases),
          .bench_sizes = bench.words("sizes"),
          .baseline = bench.text("baseline"),
          .scaling = bench.flag("scaling"),
          .work_unit = bench.text("work_unit")};
  const double call_seconds = limits.number("call_seconds", 1, most_seconds);
  lab.timed_size = cases.word("timed");
  for (TomlTable& step : file.tables("step")) {
    lab.steps.push_back(read_step(step, lab, call_seconds));
  }
  if (find_task<FunctionStep>(lab, lab.baseline) == nullptr) {
    bench.refuse("baseline", "must name a step of kind function");
  }
  for (TomlTable& plot : file.tables("plot")) {
    lab.plots.push_back({read_name(plot, "name"), plot.text("title"), plot.text("caption")});
  }
  file.refuse_unread_keys();
  return lab;
}

}  // namespace hpclab
