#include "compile/course_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <thread>

#include "compile/cache.hpp"
#include "compile/emulator.hpp"
#include "compile/symbols.hpp"
#include "execute/process.hpp"
#include "support/capacity.hpp"
#include "support/console.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

fs::path common_folder() { return resource_folder() / "common"; }

Files sources_in(const fs::path& folder, const std::string& prefix) {
  Files files;
  for (const fs::path& file : list_folder(folder)) {
    if (file.extension() == ".cpp" || file.extension() == ".hpp" || file.extension() == ".h") {
      files[prefix + file.filename().string()] = read_file(file);
    }
  }
  return files;
}

const Files& common_sources() {
  static const Files files = [] {
    Files all;
    for (const fs::path& folder : list_folder(common_folder())) {
      all.merge(sources_in(folder, folder.filename() / ""));
    }
    return all;
  }();
  return files;
}

// Sources that are compiled as one, so that their standard headers are read once.
struct Unit {
  Words sources;  // relative to common/, or names from `own`
  Files own;      // a lab's files
  std::string optimisation = "-O1";
  std::string prelude;
  std::optional<Toolchain> toolchain;  // if it is not that of the other units
};

Unit unit_of_folder(const std::string& folder) {
  // The emulator's loops are what an emulated kernel spends its time in.
  Unit unit{.optimisation = folder == "emulator" ? "-O2" : "-O1"};
  for (const auto& [name, content] : common_sources()) {
    if (name.starts_with(folder + "/") && name.ends_with(".cpp")) unit.sources.push_back(name);
  }
  return unit;
}

// The emulator, for a program that has its own main().
std::vector<Unit> emulator_units() {
  return {unit_of_folder("emulator"), {{"whole_program/events.cpp", "runtime/stack.cpp"}}};
}

fs::path compile_unit(const Toolchain& toolchain, const Unit& unit) {
  static const std::string common_digest = sha256(join(ingredients_of(common_sources()), "\n"));
  Words words = toolchain.cpp_compiler;
  // AddressSanitizer follows frame pointers from an allocation to the student's line.
  const Words options{"-std=c++20", unit.optimisation, "-fno-omit-frame-pointer"};
  append(words, options);
  append(words, {"-c", "unit.cpp", "-o", "unit.o", "-I" + common_folder().string()});
  Files files = unit.own;
  files["unit.cpp"] = unit.prelude;
  for (const std::string& name : unit.sources) {
    files["unit.cpp"] += fmt::format("#include \"{}\"\n", name);
  }
  Words ingredients = Toolchain{words.front(), words}.identity();
  // The identity says where the compiler really is. Wrappers tell what to do by their link's name.
  append(ingredients, {common_digest, fs::path(words.front()).filename()});
  append(ingredients, {toolchain.cpp_compiler.begin() + 1, toolchain.cpp_compiler.end()});
  append(ingredients, options);
  append(ingredients, ingredients_of(files));
  return cached(ingredients,
                [&](const fs::path& folder) {
                  static Capacity cores;
                  const Capacity::Claim core(
                      cores, 1.0 / std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
                  show_progress("compiling the course's code for this machine (only once)");
                  write_files(folder, files);
                  output_of({.words = words, .folder = folder});
                  write_file(folder / "symbols", output_of(symbols_command(folder / "unit.o")));
                }) /
         "unit.o";
}

std::vector<fs::path> compile_units(const Toolchain& toolchain, const std::vector<Unit>& units) {
  std::vector<std::future<fs::path>> compiles;
  compiles.reserve(units.size());
  for (const Unit& unit : units) {
    compiles.push_back(
        std::async(std::launch::async, compile_unit, unit.toolchain.value_or(toolchain), unit));
  }
  std::vector<fs::path> objects;
  objects.reserve(units.size());
  for (std::future<fs::path>& compile : compiles) objects.push_back(compile.get());
  return objects;
}

fs::path build_trusted(const Toolchain& toolchain, const std::vector<Unit>& units) {
  Words link{toolchain.compiler, "-o", "program"};
  for (const fs::path& object : compile_units(toolchain, units)) link.push_back(object);
  append(link, toolchain.link_words());
  Words ingredients = toolchain.identity();
  append(ingredients, link);
  return cached(ingredients,
                [&](const fs::path& folder) { output_of({.words = link, .folder = folder}); }) /
         "program";
}

}  // namespace

fs::path build_checker(const Lab& lab) {
  Files sources = sources_in(lab.folder, "");
  sources.merge(sources_in(lab.folder / "checking", "checking/"));
  return build_trusted(find_toolchain(Backend::host, Build::plain),
                       {{{"checker/main.cpp"}}, {{"checker.cpp"}, sources, "-O3"}});
}

fs::path build_probe(Backend backend, Build build) {
  std::vector<Unit> units{{{"probes/" + name_of(backend) + ".cpp"}}};
  if (build == Build::inspected) units.push_back({{"sanitizer/options.cpp"}});
  const Toolchain toolchain = find_toolchain(backend, build);
  if (!toolchain.kit.empty()) std::ranges::copy(emulator_units(), std::back_inserter(units));
  return build_trusted(toolchain, units);
}

fs::path build_whole_program_kit() {
  return emulator_kit(
      compile_units(find_toolchain(Backend::cuda, Build::emulated), emulator_units()));
}

fs::path build_unbuffered_sends() {
  const Toolchain toolchain = find_toolchain(Backend::mpi, Build::plain);
  const std::string source = "unbuffered/send.cpp";
  Words words = toolchain.cpp_compiler;
  append(words, {"-shared", "-fPIC", common_folder() / source, "-o", "sends.so"});
  Words ingredients = toolchain.identity();
  append(ingredients, {join(words, " "), common_sources().at(source)});
  return cached(ingredients,
                [&](const fs::path& folder) { output_of({.words = words, .folder = folder}); }) /
         "sends.so";
}

Driver build_driver(const Lab& lab, const FunctionStep& task, Build build) {
  std::vector<Unit> units{{{"driver.cpp"}, sources_in(lab.folder, "")}};
  if (!task.calls.empty()) units.front().prelude = "#define HPCLAB_CALLS " + task.calls + "\n";
  // A hybrid step shares each of its objects with the steps that have only one of its halves.
  for (const std::string& folder : find_toolchain(task.backend, build).runtime_folders) {
    units.push_back(unit_of_folder(folder));
    if (folder == "mpi") units.back().toolchain = find_toolchain(Backend::mpi, build);
  }
  const Backend own = is_hybrid(task.backend) ? device_of(task.backend) : task.backend;
  Driver driver{compile_units(find_toolchain(own, build), units)};
  constexpr std::string_view wrapper = "__wrap_";
  for (const fs::path& object : driver.objects) {
    for (const Symbol& symbol : parse_symbols(read_file(object.parent_path() / "symbols"))) {
      if (symbol.is_defined && symbol.name.starts_with(wrapper) && !contains(symbol.name, ".")) {
        driver.traced_functions.push_back(symbol.name.substr(wrapper.size()));
      }
    }
  }
  return driver;
}

Files public_headers(const Lab& lab) {
  Files headers = sources_in(common_folder() / "hpclab", "hpclab/");
  for (const std::string& name : lab.interface) headers[name] = read_file(lab.folder / name);
  return headers;
}

}  // namespace hpclab
