#include "compile/student_code.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/cache.hpp"
#include "compile/course_code.hpp"
#include "compile/student_objects.hpp"
#include "compile/symbols.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

Words link_words(const Toolchain& toolchain, const Step& step, std::size_t objects,
                 const Driver& driver) {
  Words words{toolchain.compiler, "-o", "program"};
  for (std::size_t i = 0; i < objects; ++i) words.push_back(fmt::format("{}.o", i));
  // As one word, since MPICH's mpicxx starts a process for each.
  const std::string wraps = "--wrap=" + join(driver.traced_functions, ",--wrap=");
  if (!driver.traced_functions.empty()) {
    append(words, toolchain.is_nvcc ? Words{"-Xlinker", wraps} : Words{"-Wl," + wraps});
  }
  if (step.function().openmp) append(words, toolchain.host_options({"-fopenmp"}));
  append(words, toolchain.link_words());
  return words;
}

Lines explain_link_errors(const Lab& lab, const std::string& errors) {
  constexpr std::string_view undefined = "undefined reference to ";
  constexpr std::string_view twice = "multiple definition of ";
  Lines lines;
  for (const std::string& line : lines_of(errors)) {
    if (const std::size_t start = line.find(twice); start != std::string::npos) {
      const std::string rest = line.substr(start + twice.size());
      lines.push_back("Two files define " + rest.substr(0, rest.find(';')) +
                      ". Put each file's own functions into `namespace { ... }`.");
    }
    const std::size_t found = line.find(undefined);
    if (found == std::string::npos) continue;
    std::string text = "Nothing defines " + line.substr(found + undefined.size()) + ".";
    if (line.starts_with("unit.cpp")) {
      text += fmt::format(" Do its name and parameters match those in {}?", lab.interface.front());
    }
    if (std::count(lines.begin(), lines.end(), text) == 0) lines.push_back(text);
  }
  return lines.empty() ? lines_of(errors) : lines;
}

fs::path link_objects(const BuildOrder& order, const std::vector<fs::path>& objects,
                      const Driver& driver) {
  const Toolchain toolchain = find_toolchain(order.step.function().backend, order.build);
  const Words link = link_words(toolchain, order.step, objects.size(), driver);
  Words ingredients = toolchain.identity();
  append(ingredients, link);
  ingredients.insert(ingredients.end(), objects.begin(), objects.end());
  const fs::path entry = cached(ingredients, [&](const fs::path& folder) {
    const Scratch scratch;
    const fs::path work = scratch.folder("work");
    for (std::size_t i = 0; i < objects.size(); ++i) {
      fs::copy_file(objects[i], work / fmt::format("{}.o", i));
    }
    if (const Outcome linked = run_build_tool(order, link, work, {}); !linked.succeeded()) {
      throw Refused({"does not link", explain_link_errors(order.lab, linked.err)});
    }
    fs::copy_file(work / "program", folder / "program");
  });
  return entry / "program";
}

Words untraced_calls(const std::string& listing, const Driver& driver) {
  const Words& traced = driver.traced_functions;
  Words names;
  for (const Symbol& symbol : parse_symbols(listing)) {
    if (!symbol.is_defined && std::count(traced.begin(), traced.end(), symbol.name) == 0) {
      names.push_back(symbol.name);
    }
  }
  return names;
}

}  // namespace

void require_working_compiler(Backend backend, const Sandbox& sandbox) {
  const Toolchain toolchain = find_toolchain(backend, Build::plain);
  const Words words{toolchain.compiler, "-c", toolchain.is_nvcc ? "empty.cu" : "empty.cpp"};
  Words ingredients = toolchain.identity();
  append(ingredients, words);
  append(ingredients, {environment("PATH"), sandbox.problem()});
  cached(ingredients, [&](const fs::path&) {
    const Scratch scratch;
    const fs::path work = scratch.folder("work");
    write_file(work / words.back(), "");
    const Outcome outcome = run(sandbox.confine({words, work, {.seconds = 60}}));
    if (outcome.succeeded()) return;
    throw MachineError(
        fmt::format("{} cannot compile an empty file{}: {}", words.front(),
                    sandbox.problem().empty() ? " in the sandbox" : "",
                    outcome.err.empty() ? "it " + outcome.describe() : trim(outcome.err)));
  });
}

std::variant<Program, BuildFailure> build_program(const Lab& lab, const Step& step,
                                                  const Files& files, const Sandbox& sandbox,
                                                  int architecture, Build build) {
  const BuildOrder order{lab, step, files, sandbox, architecture, build};
  const Driver driver = build_driver(lab, step.function(), build);
  // The driver's objects go first, so that its copy of an inline function is the one that is kept.
  std::vector<fs::path> objects = driver.objects;
  std::string listing;
  try {
    for (const StudentObject& object : compile_sources(order)) {
      const Lines refusal = refuse_symbols(parse_symbols(object.symbols), driver.traced_functions,
                                           step.function().forbidden);
      if (!refusal.empty()) return BuildFailure{object.source + " is refused", refusal};
      objects.push_back(object.file);
      listing += object.symbols;
    }
    return Program{link_objects(order, objects, driver), files, untraced_calls(listing, driver),
                   build};
  } catch (const Refused& refused) {
    return refused.failure;
  }
}

}  // namespace hpclab
