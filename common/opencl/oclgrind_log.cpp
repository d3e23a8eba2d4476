// A report is a headline and indented lines. For each work-item that it is about, it has:
//
//   Entity: Global(1,0,0) Local(1,0,0) Group(0,0,0)
//     store float %add, float addrspace(1)* %arrayidx, align 4, !dbg !47
//   At line 7 (column 19) of input.cl:

#include "opencl/oclgrind_log.hpp"

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <utility>
#include <vector>

namespace hpclab::opencl {
namespace {

struct Actor {
  std::string work_item;
  std::string work_group;
  std::string instruction;
  std::string place;
};

struct Report {
  std::string headline;
  std::vector<Actor> actors;
  std::string turnout;  // at a barrier: "3 out of 256"
};

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Empty if `before` is not there. Without `after`, it runs to the end.
std::string between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t found = text.find(before);
  if (found == std::string_view::npos) return {};
  text.remove_prefix(found + before.size());
  return std::string(text.substr(0, text.find(after)));
}

// "5,0,0" is 5, and "5,2,0" is (5,2).
std::string short_index(std::string index) {
  while (index.ends_with(",0")) index.resize(index.size() - 2);
  return has(index, ",") ? "(" + index + ")" : index;
}

std::string place_in(const std::string& line, const Source& source) {
  const std::string number = between(line, "At line ", " ");
  const std::string file = between(line, ") of ", ":");
  if (file == "input.cl") return source.place(std::stoul(number));
  return file.substr(file.rfind('/') + 1) + ":" + number;
}

std::vector<Report> split_reports(std::string_view log, const Source& source) {
  std::vector<Report> reports;
  std::istringstream lines{std::string(log)};
  Actor actor;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty()) continue;
    if (line.front() != '\t' || reports.empty()) {
      reports.push_back({line});
      actor = {};
    } else if (line.starts_with("\tAt line ")) {
      actor.place = place_in(line, source);
      reports.back().actors.push_back(actor);
      actor.work_item.clear();
    } else if (line.starts_with("\tOnly ")) {
      reports.back().turnout = between(line, "Only ", " work-items");
    } else if (line.starts_with("\tWork-group: ")) {
      actor.work_group = short_index(between(line, "(", ")"));
    } else if (has(line, " Global(")) {
      actor.work_item = short_index(between(line, " Global(", ")"));
      actor.work_group = short_index(between(line, " Group(", ")"));
    } else {
      actor.instruction = line;
    }
  }
  return reports;
}

std::string subject(const Actor& actor) {
  return actor.place + ": " +
         (actor.work_item.empty() ? "work-group " + actor.work_group
                                  : "work-item " + actor.work_item);
}

// "Invalid read of size 4 at global memory address 0x3000000000004". The buffer's number is in the
// address's high bits.
KernelFindings describe_bad_access(const Report& report) {
  const std::string space = between(report.headline, " at ", " ");
  const auto offset =
      static_cast<std::int32_t>(std::stoull(between(report.headline, "0x", " "), nullptr, 16));
  const bool is_array = space == "local" || space == "private";
  return {subject(report.actors.front()) + (has(report.headline, "read") ? " read " : " wrote ") +
          "outside " + (is_array ? "a " + space + " array" : "a buffer") + ": " +
          between(report.headline, "size ", " ") + " bytes at byte " + std::to_string(offset) +
          "."};
}

bool only_reads(const Actor& actor) {
  return has(actor.instruction, " = load ") || has(actor.instruction, "vload");
}

bool is_atomic(const Actor& actor) { return has(between(actor.instruction, " @_Z", "("), "atom"); }

KernelFindings describe_race(const Report& report, const Source& source) {
  Actor first = report.actors.front();
  Actor second = report.actors.back();
  if (only_reads(second)) std::swap(first, second);
  // Oclgrind knows no order but a barrier's. Right kernels read a word before they compare and
  // exchange it, and hand data from one work-group to another with a fence and an atomic counter.
  if (only_reads(first) && is_atomic(second)) return {};
  if (has(source.text, "_fence(") && has(source.text, "atom")) return {};
  const bool is_local = has(report.headline, " local ");
  std::string verb = " used ";
  if (only_reads(first)) verb = " read ";
  if (report.headline.starts_with("Write-write")) verb = " wrote ";
  return {subject(first) + verb + (is_local ? "local" : "global") + " memory that work-item " +
              second.work_item + (verb == " used " ? verb : " wrote ") + "at " + second.place +
              ". That is a race.",
          first.work_group != second.work_group
              ? "They are in different work-groups, which no barrier can order."
              : std::string("Is a barrier(") + (is_local ? "CLK_LOCAL" : "CLK_GLOBAL") +
                    "_MEM_FENCE) missing between the two, or is an index wrong?"};
}

KernelFindings describe_divergence(const Report& report) {
  const Actor& actor = report.actors.front();
  const std::string hint = "Every work-item of a work-group has to reach the same barrier.";
  if (report.turnout.empty()) {
    return {subject(actor) + " waits at this barrier, and others of its work-group at " +
                report.actors.back().place + ".",
            hint};
  }
  return {actor.place + ": only " + report.turnout + " work-items of work-group " +
              actor.work_group + " reached this barrier.",
          hint + " Do some return before it?"};
}

// Left out: an index beyond one dimension of an array, an access next to a mapped region, and what
// Oclgrind cannot simulate.
KernelFindings describe_fault(const Report& report, const Source& source) {
  const std::string& headline = report.headline;
  if (headline.starts_with("Invalid read of size") ||
      headline.starts_with("Invalid write of size")) {
    return describe_bad_access(report);
  }
  if (headline == "Invalid write to read-only buffer") {
    return {subject(report.actors.front()) + " wrote to a CL_MEM_READ_ONLY buffer.",
            "A buffer that any launch writes needs CL_MEM_READ_WRITE or CL_MEM_WRITE_ONLY."};
  }
  if (has(headline, " data race at ") && report.actors.size() == 2) {
    return describe_race(report, source);
  }
  if (headline == "Work-group divergence detected (barrier)") return describe_divergence(report);
  return {};
}

}  // namespace

KernelFindings read_oclgrind_log(std::string_view log, const Source& source) {
  KernelFindings findings;
  for (const Report& report : split_reports(log, source)) {
    if (report.actors.empty()) continue;
    if (KernelFindings found = describe_fault(report, source); !found.fault.empty()) return found;
    // This is undefined too, but devices are not known to mind.
    if (report.headline == "Invalid read from write-only buffer" && findings.advice.empty()) {
      findings.advice = "launched a kernel that reads a CL_MEM_WRITE_ONLY buffer, at " +
                        report.actors.front().place + ". Create it with CL_MEM_READ_WRITE.";
    }
  }
  return findings;
}

}  // namespace hpclab::opencl
