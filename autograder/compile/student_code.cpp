#include "compile/student_code.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/cache.hpp"
#include "compile/course_code.hpp"
#include "compile/emulator.hpp"
#include "compile/symbols.hpp"
#include "runtime/protocol.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

// Carries a failure out of the cache, which then keeps nothing.
struct Refused : std::exception {
  explicit Refused(BuildFailure why) : failure(std::move(why)) {}
  BuildFailure failure;
};

// Every path is relative, so that messages are short and name nothing of the grader's machine.
Words compile_words(const Toolchain& toolchain, const Step& step, int architecture) {
  // Line tables, and a frame for every call: a diagnosis names the student's line by them.
  Words host{"-g1", "-fno-optimize-sibling-calls", "-fno-omit-frame-pointer", "-w",
             "-fmax-errors=5"};
  if (step.function().openmp) host.emplace_back("-fopenmp");
  Words words = toolchain.cpp_compiler;
  std::erase(words, "-I" + emulator_headers().string());
  if (step.function().backend == Backend::cuda) {
    words = toolchain.is_nvcc
                ? Words{toolchain.compiler, architecture_option(toolchain, architecture)}
                : Words{"../kit/bin/nvcc"};
    append(words, {"-std=c++17", "--extended-lambda", "-Xcompiler", join(host, ",")});
  } else {
    words.emplace_back("-std=c++20");
    append(words, host);
  }
  append(words, toolchain.compile_options);
  append(words, {"-I../include", "-c", step.files.front(), "-o", "step.o"});
  return words;
}

Words link_words(const Toolchain& toolchain, const Step& step, const Driver& driver) {
  Words words{toolchain.compiler, "-o", "program"};
  // The driver's objects go first, so that its copy of an inline function is the one that is kept.
  for (std::size_t i = 0; i < driver.objects.size(); ++i) {
    words.push_back(fmt::format("../driver/{}.o", i));
  }
  words.emplace_back("step.o");
  for (const std::string& name : driver.traced_functions) {
    append(words, {"-Xlinker", "--wrap=" + name});
  }
  if (step.function().openmp) append(words, toolchain.host_options({"-fopenmp"}));
  append(words, toolchain.link_words());
  return words;
}

Lines explain_link_errors(const Lab& lab, const std::string& errors) {
  constexpr std::string_view undefined = "undefined reference to ";
  Lines lines;
  for (const std::string& line : lines_of(errors)) {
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

// A library that the step forbids is the student's mistake, whether it is emulated or not.
BuildFailure explain_compile_failure(const Lab& lab, const Step& step, const Outcome& outcome) {
  if (outcome.code != cannot_emulate || !contains(outcome.err, not_emulated)) {
    return {"does not compile", lines_of(outcome.err.substr(0, lab.limits.output_bytes))};
  }
  const std::string name = outcome.err.substr(outcome.err.find(not_emulated) + not_emulated.size());
  const Lines refusal =
      refuse_symbols({{replace_all(name, "/", "::")}}, {}, step.function().forbidden);
  if (refusal.empty()) throw NotEmulated(trim(outcome.err));
  return {step.files.front() + " is refused", refusal};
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
  const auto& task = step.function();
  const Toolchain toolchain = find_toolchain(task.backend, build);
  const Driver driver = build_driver(lab, task.backend, build);
  const Files headers = public_headers(lab);
  const Words compile = compile_words(toolchain, step, architecture);
  const Words link = link_words(toolchain, step, driver);

  const auto make = [&](const fs::path& entry) {
    show_progress(step.name + ": compiling");
    const Scratch scratch;
    const fs::path work = scratch.folder("work");
    write_files(work, files);
    write_files(scratch.folder("include"), headers);
    for (std::size_t i = 0; i < driver.objects.size(); ++i) {
      fs::copy_file(driver.objects[i], scratch.folder("driver") / fmt::format("{}.o", i));
    }
    if (!toolchain.kit.empty()) copy_kit(toolchain.kit, scratch.folder("kit"));
    const Access access{
        .readable = {scratch.folder("include"), scratch.folder("driver"), scratch.folder("kit")}};
    const auto run_tool = [&](const Words& words) {
      Limits limits = lab.limits;
      limits.output_bytes = Limits().output_bytes;
      Outcome outcome = run(sandbox.confine({words, work, limits}, access));
      if (outcome.ending == Ending::exited && outcome.code < 128) return outcome;
      throw Refused({"does not compile", {"The compiler " + outcome.describe()}});
    };
    if (const Outcome compiled = run_tool(compile); !compiled.succeeded()) {
      throw Refused(explain_compile_failure(lab, step, compiled));
    }
    const std::string listing = run_tool(symbols_command("step.o").words).out;
    const Lines refusal =
        refuse_symbols(parse_symbols(listing), driver.traced_functions, task.forbidden);
    if (!refusal.empty()) throw Refused({step.files.front() + " is refused", refusal});
    if (const Outcome linked = run_tool(link); !linked.succeeded()) {
      throw Refused({"does not link", explain_link_errors(lab, linked.err)});
    }
    fs::copy_file(work / "program", entry / "program");
    write_file(entry / "symbols", listing);
  };

  Words ingredients = toolchain.identity();
  for (const Words& part :
       {compile, link, task.forbidden, ingredients_of(files), ingredients_of(headers)}) {
    append(ingredients, part);
  }
  for (const fs::path& object : driver.objects) ingredients.push_back(object);
  try {
    const fs::path entry = cached(ingredients, make);
    return Program{entry / "program", files, untraced_calls(read_file(entry / "symbols"), driver),
                   build};
  } catch (const Refused& refused) {
    return refused.failure;
  }
}

}  // namespace hpclab
