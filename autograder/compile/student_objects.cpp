#include "compile/student_objects.hpp"

#include <algorithm>
#include <future>
#include <map>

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

struct Source {
  std::string name;
  const Step* step;  // whose back end compiles it
};

std::vector<Source> sources_of(const BuildOrder& order) {
  Words names{order.step.name};
  append(names, order.step.function().uses);
  std::vector<Source> sources;
  for (const std::string& name : names) {
    const Step& step = order.lab.step(name);
    for (const std::string& file : step.files) {
      const bool is_source =
          file == step.files.front() || file.ends_with(".cpp") || file.ends_with(".cu");
      if (is_source && std::ranges::count(sources, file, &Source::name) == 0) {
        sources.push_back({file, &step});
      }
    }
  }
  return sources;
}

// The source, and the files that it names on #include lines, so that no other edit compiles it
// anew.
void add_with_includes(const std::string& name, const Files& all, Files& needed) {
  if (!needed.emplace(name, all.at(name)).second) return;
  for (const std::string& line : lines_of(all.at(name))) {
    if (!contains(line, "include")) continue;
    for (const auto& [other, text] : all) {
      if (contains(line, fs::path(other).filename().string())) {
        add_with_includes(other, all, needed);
      }
    }
  }
}

// Every path is relative, so that messages are short and name nothing of the grader's machine.
Words compile_words(const Toolchain& toolchain, const Source& source, int architecture) {
  // Line tables, and a frame for every call: a diagnosis names the student's line by them.
  Words host{"-g1", "-fno-optimize-sibling-calls", "-fno-omit-frame-pointer", "-w",
             "-fmax-errors=5"};
  if (source.step->function().openmp) host.emplace_back("-fopenmp");
  Words words = toolchain.cpp_compiler;
  if (source.name.ends_with(".cu")) {
    words = toolchain.is_nvcc
                ? Words{toolchain.compiler, architecture_option(toolchain, architecture)}
                : Words{"../kit/bin/nvcc"};
    append(words, toolchain.nvcc_options);
    append(words, {"-std=c++17", "--extended-lambda", "-Xcompiler", join(host, ",")});
    append(words, toolchain.cuda_options);
  } else {
    std::erase(words, "-I" + emulator_headers().string());
    append(words, {"-std=c++20", "-I../kit/cuda_include"});
    append(words, host);
    append(words, toolchain.compile_options);
  }
  append(words, {"-I../include", "-c", source.name, "-o", "step.o"});
  return words;
}

// A library that the step forbids is the student's mistake, whether it is emulated or not.
BuildFailure explain_failure(const Lab& lab, const Source& source, const Outcome& outcome) {
  if (outcome.code != cannot_emulate || !contains(outcome.err, not_emulated)) {
    return {"does not compile", lines_of(outcome.err.substr(0, lab.limits.output_bytes))};
  }
  const std::string name = outcome.err.substr(outcome.err.find(not_emulated) + not_emulated.size());
  const Lines refusal =
      refuse_symbols({{replace_all(name, "/", "::")}}, {}, source.step->function().forbidden);
  if (refusal.empty()) throw NotEmulated(trim(outcome.err));
  return {source.name + " is refused", refusal};
}

StudentObject compile_source(const BuildOrder& order, const Source& source) {
  const Toolchain toolchain = find_toolchain(source.step->function().backend, order.build);
  const Words compile = compile_words(toolchain, source, order.architecture);
  const Files headers = public_headers(order.lab);
  Files files;
  add_with_includes(source.name, order.files, files);
  Words ingredients = toolchain.identity();
  for (const Words& part : {compile, ingredients_of(files), ingredients_of(headers)}) {
    append(ingredients, part);
  }
  const fs::path entry = cached(ingredients, [&](const fs::path& folder) {
    show_progress(order.step.name + ": compiling");
    const Scratch scratch;
    const fs::path work = scratch.folder("work");
    write_files(work, files);
    write_files(scratch.folder("include"), headers);
    if (!toolchain.kit.empty()) copy_kit(toolchain.kit, scratch.folder("kit"));
    const Access access{.readable = {scratch.folder("include"), scratch.folder("kit")}};
    if (const Outcome made = run_build_tool(order, compile, work, access); !made.succeeded()) {
      throw Refused(explain_failure(order.lab, source, made));
    }
    write_file(folder / "symbols",
               run_build_tool(order, symbols_command("step.o").words, work, access).out);
    fs::copy_file(work / "step.o", folder / "step.o");
  });
  return {source.name, entry / "step.o", read_file(entry / "symbols")};
}

}  // namespace

std::vector<StudentObject> compile_sources(const BuildOrder& order) {
  std::vector<std::future<StudentObject>> compiles;
  for (const Source& source : sources_of(order)) {
    compiles.push_back(std::async(std::launch::async, compile_source, order, source));
  }
  std::vector<StudentObject> objects(compiles.size());
  std::ranges::transform(compiles, objects.begin(), &std::future<StudentObject>::get);
  return objects;
}

Outcome run_build_tool(const BuildOrder& order, const Words& words, const fs::path& work,
                       const Access& access) {
  Limits limits = order.lab.limits;
  limits.output_bytes = Limits().output_bytes;
  Outcome outcome = run(order.sandbox.confine({words, work, limits}, access));
  if (outcome.ending == Ending::exited && outcome.code < 128) return outcome;
  throw Refused({"does not compile", {"The compiler " + outcome.describe()}});
}

}  // namespace hpclab
