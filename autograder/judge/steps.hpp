// A judge for each kind of step. Each throws MachineError if this machine cannot judge it.
#pragma once

#include <map>
#include <string>
#include <variant>

#include "judge/runner.hpp"

namespace hpclab {

Judgement judge(const Job& job, const FunctionStep& task, const Files& files);
Judgement judge(const Job& job, const ProgramStep& task, const Files& files);
Judgement judge(const Job& job, const SweepStep& task, const Files& files);
Judgement judge(const Job& job, const PlotStep& task, const Files& files);
Judgement judge(const Job& job, const AnswersStep& task, const Files& files);

// The items that cannot be scored here, with the reasons. They do not depend on a student's work,
// so everyone gets the same maximum. Throws MachineError if the step cannot run at all.
std::map<std::string, std::string> find_obstacles(const Job& job);

// The step's files, or why there is nothing to judge.
std::variant<Files, Verdict> written_files(const Job& job);

// Reads the step's files and judges them.
Judgement judge_step(const Job& job);

// A function step's program, or why there is none.
std::variant<Program, Verdict> compile_function(const Job& job, const Files& files,
                                                const Device& device, Build build);
// The plain one, from the files in the job's folder.
std::variant<Program, Verdict> prepare_program(const Job& job, const Device& device);

// A program for a step whose plain one runs on `target`. The plain one stands in for an inspected
// one that cannot be compiled or run here.
std::variant<Subject, Verdict> prepare_subject(const Job& job, const Files& files,
                                               const Target& target, Build wanted);

// The device that was chosen, and the ranks that large cases get.
Target default_target(const Job& job);

}  // namespace hpclab
