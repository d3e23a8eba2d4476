// The command line.

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "cli/commands.hpp"
#include "execute/interrupt.hpp"
#include "support/console.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

constexpr const char* exit_statuses =
    "Exit status: 0 all passed; 1 something failed or is not started; 2 a wrong call or input "
    "file;\n3 nothing failed, but this machine could not run a step.";

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(0, 1);
    app_.footer(exit_statuses);
    add("doctor", "Say what this machine has, and how to get what it lacks", doctor_command);
    add("init", "Copy the starter code into a folder; never overwrites", init_command)
        ->add_option("DIR", options_.dir, "Gets a folder for each lab")
        ->required();
    add_assessment("check", "Check that steps are right, and say what is wrong", Purpose::check);
    add_assessment("grade", "Score correctness, timing code and speed", Purpose::grade)
        ->add_option("--reference", options_.reference, "The solutions to time against");
    add_run();
    add_bench();
    add_out(add_for_lab("report", "Make plots and report.html from timings.csv", report_command));
    app_.add_subcommand("nvcc", "Compile CUDA for the emulator; takes nvcc's arguments");
    add("starter", "For instructors: remake starter_code/ from solutions/", starter_command);
  }

  int run(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "nvcc") {
      return static_cast<int>(nvcc_command({argv + 2, argv + argc}));
    }
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : static_cast<int>(ExitStatus::wrong_call);
    }
    if (!chosen_) {
      std::cerr << app_.help();
      return static_cast<int>(ExitStatus::wrong_call);
    }
    options_.course = options_.course.empty() ? resource_folder() : fs::canonical(options_.course);
    append(options_.case_options, app_.get_subcommand("run")->remaining());
    return static_cast<int>(chosen_(options_));
  }

 private:
  using Handler = std::function<ExitStatus(const Options&)>;

  CLI::App* add(const std::string& name, const std::string& summary, const Handler& handler) {
    CLI::App* command = app_.add_subcommand(name, summary);
    command->add_option("--course", options_.course, "Another folder of labs than the built-in one")
        ->check(CLI::ExistingDirectory.description(""));
    return command->callback([this, handler] { chosen_ = handler; });
  }

  CLI::App* add_for_lab(const std::string& name, const std::string& summary,
                        const Handler& handler) {
    CLI::App* command = add(name, summary, handler);
    command->add_option("LAB", options_.lab, "A lab's number or folder name")->required();
    command->add_option(
        "--dir", options_.dir,
        "The step files' folder (default: the one you are in, else the starter code)");
    return command;
  }

  void add_device_and_seed(CLI::App* command) {
    command->add_option("--device", options_.device,
                        "gpu, cpu, a number from `doctor`, or part of a name");
    command->add_option("--seed", options_.seed, "Makes the same inputs as an earlier run")
        ->check(CLI::Range(std::int64_t{0}, std::int64_t{1} << 53).description(""));
  }

  void add_latency(CLI::App* command) {
    command
        ->add_option_function<double>(
            "--latency", [this](double time) { options_.sweep.latency_s = time / 1e6; },
            "Delay each MPI message by so many microseconds")
        ->check(CLI::Range(0.0, 1e6).description(""));
  }

  void add_out(CLI::App* command) {
    options_.out = "report";
    command->add_option("--out", options_.out, "The folder of timings.csv (default: report)");
  }

  CLI::App* add_assessment(const std::string& name, const std::string& summary, Purpose purpose) {
    CLI::App* command = add_for_lab(name, summary, [purpose](const Options& options) {
      return assess_command(options, purpose);
    });
    command->add_option("STEP", options_.steps, "Only these steps");
    command->add_option("--json", options_.json, "Also write the result to this file");
    add_device_and_seed(command);
    return command;
  }

  void add_run() {
    CLI::App* command = add_for_lab("run", "Call one step once", run_command)->allow_extras();
    command
        ->add_option_function<std::string>(
            "STEP", [this](const std::string& step) { options_.steps = {step}; }, "The step")
        ->required();
    for (const auto& [name, summary] :
         {std::pair<std::string, std::string>{
              "--size", "Such as 1000, 1e6 or 2^20; in two dimensions, 640x480"},
          {"--input", "Your own input file, in place of a random one"}}) {
      command->add_option_function<std::string>(
          name,
          [this, option = name](const std::string& value) {
            append(options_.case_options, {option, value});
          },
          summary);
    }
    command->add_option("--output", options_.output, "Write the result to this file");
    command->add_option("--ranks", options_.ranks, "MPI processes")->check(CLI::Range(1, 1024));
    command->add_option("--threads", options_.threads, "OpenMP threads")
        ->check(CLI::Range(1, 1024));
    command->add_flag("--check", options_.check, "Judge the answer too");
    add_latency(command);
    add_device_and_seed(command);
  }

  void add_bench() {
    CLI::App* command =
        add_for_lab("bench", "Time steps at many sizes, into timings.csv", bench_command);
    command->add_option("STEP", options_.steps, "Only these steps");
    add_out(command);
    const auto list = [](CLI::Option* option) {
      return option->delimiter(',')->allow_extra_args(false);
    };
    list(command->add_option("--sizes", options_.sweep.sizes,
                             "Such as 1e3,1e6,2^24 (default: the lab's)"));
    list(
        command->add_option("--ranks", options_.sweep.ranks, "Such as 2,4 (default: by the cores)"))
        ->check(CLI::Range(1, 1024));
    command->add_option("--repeats", options_.sweep.repeats, "For each point (default: 5 to 101)")
        ->check(CLI::Range(1, 10000));
    add_latency(command);
    add_device_and_seed(command);
  }

  CLI::App app_{"Checks, times, plots and grades the labs of a parallel programming course.",
                "hpclab"};
  Options options_;
  Handler chosen_;
};

int give_up(const std::string& reason, ExitStatus status) {
  show_progress("");
  std::cerr << "hpclab: " << printable(reason) << '\n';
  return static_cast<int>(status);
}

}  // namespace
}  // namespace hpclab

int main(int argc, char** argv) {
  using hpclab::ExitStatus;
  hpclab::catch_interrupts();
  try {
    return hpclab::CommandLine().run(argc, argv);
  } catch (const hpclab::Interrupted&) {
    return hpclab::give_up("interrupted", ExitStatus::interrupted);
  } catch (const hpclab::UsageError& error) {
    return hpclab::give_up(error.what(), ExitStatus::wrong_call);
  } catch (const std::exception& error) {
    return hpclab::give_up(error.what(), ExitStatus::not_run);
  }
}
