#include "judge/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace hpclab {
namespace {

using Places = std::map<std::uint64_t, std::string>;

std::uint64_t address_of(const std::string& hexadecimal) {
  return std::strtoull(hexadecimal.c_str(), nullptr, 16);
}

// `line` is addr2line's, such as "/tmp/x/work/cuda.cu:21 (discriminator 2)".
std::string student_place(const std::string& line, const Files& files) {
  constexpr std::string_view work = "/work/";
  const std::size_t start = line.rfind(work);
  if (start == std::string::npos) return {};
  const std::string place = split(line.substr(start + work.size()), ' ').front();
  return files.contains(split(place, ':').front()) && !place.ends_with('?') ? place : "";
}

Places look_up(const Reply& reply, const Program& program, const Sandbox& sandbox) {
  constexpr std::size_t most_addresses = 4096;
  std::set<std::uint64_t> addresses;
  for (const Event& event : reply.events) {
    for (const std::string& frame : event.stack) {
      if (addresses.size() < most_addresses) addresses.insert(address_of(frame));
    }
  }
  Places places;
  if (addresses.empty()) return places;
  const Scratch scratch;
  fs::copy_file(program.executable, scratch.folder("work") / "program");
  const Outcome listing =
      run(sandbox.confine({{"addr2line", "--addresses", "--inlines", "--exe=program"},
                           scratch.folder("work"),
                           {.seconds = 20}}),
          fmt::format("{:x}\n", fmt::join(addresses, "\n")));
  std::uint64_t address = 0;
  for (const std::string& line : lines_of(listing.out)) {
    if (line.starts_with("0x")) {
      address = address_of(line);
    } else if (places[address].empty()) {
      places[address] = student_place(line, program.files);
    }
  }
  return places;
}

// Trying one thing and then another is fine: an error counts only if no such call succeeded later.
bool is_fault(const Reply& reply, const Event& event) {
  if (event.kind != EventKind::error) {
    return event.kind == EventKind::fault || event.kind == EventKind::kernel;
  }
  return std::none_of(&event, reply.events.data() + reply.events.size(), [&](const Event& later) {
    return later.kind == EventKind::recovered && event.text.starts_with(later.text + " ");
  });
}

std::string sentence(const Event& event) {
  if (event.kind == EventKind::error) {
    return event.place.empty() ? event.text : event.place + ": " + event.text;
  }
  if (event.kind == EventKind::kernel) return event.text;
  if (event.kind == EventKind::detail && event.stack.empty()) return event.text;
  return (event.place.empty() ? "The function" : event.place) + " " + event.text;
}

// Later ones mostly follow from the first.
Lines describe_first_fault(const Reply& reply) {
  const auto end = reply.events.end();
  auto event = std::find_if(reply.events.begin(), end,
                            [&](const Event& candidate) { return is_fault(reply, candidate); });
  if (event == end) return {};
  Lines lines{sentence(*event)};
  const int rank = event->rank;
  for (++event; event != end; ++event) {
    if (event->rank != rank) continue;
    if (event->kind != EventKind::detail) break;
    lines.push_back(sentence(*event));
  }
  return lines;
}

Lines describe_endings(const Reply& reply, unsigned ranks) {
  std::map<std::string, std::set<int>> ranks_by_ending;
  for (const Event& event : reply.events) {
    if (event.kind == EventKind::ended) ranks_by_ending[sentence(event)].insert(event.rank);
  }
  Lines lines;
  for (const auto& [text, ended] : ranks_by_ending) {
    lines.push_back(ranks == 1 ? text
                               : fmt::format("Rank{} {}: {}", ended.size() == 1 ? "" : "s",
                                             fmt::join(ended, ", "), text));
  }
  std::sort(lines.begin(), lines.end());
  if (lines.empty() && reply.ending) {
    lines.push_back("The program " + reply.ending->describe());
    if (reply.ending->succeeded()) lines.back() += " The function has to return instead.";
  }
  return lines;
}

}  // namespace

void locate_events(Reply& reply, const Program& program, const Sandbox& sandbox) {
  Places places = look_up(reply, program, sandbox);
  for (Event& event : reply.events) {
    Words own;
    for (const std::string& frame : event.stack) own.push_back(places[address_of(frame)]);
    std::erase(own, "");
    if (own.empty()) continue;
    event.place = own.front();
    const std::string file = split(own.front(), ':').front();
    if (!own.back().starts_with(file + ":")) event.place += " (from " + own.back() + ")";
  }
}

bool has_fault(const Reply& reply) {
  return reply.ending || std::any_of(reply.events.begin(), reply.events.end(),
                                     [&](const Event& event) { return is_fault(reply, event); });
}

Lines describe_faults(const Reply& reply, unsigned ranks) {
  const Lines fault = describe_first_fault(reply);
  return fault.empty() ? describe_endings(reply, ranks) : fault;
}

Lines describe_warnings(const Reply& reply) {
  constexpr std::size_t most_lines = 3;
  std::set<std::string> seen;
  Lines lines;
  for (const Event& event : reply.events) {
    if (event.kind != EventKind::warning || lines.size() == most_lines) continue;
    // Those of one line that differ only in their numbers are one.
    std::string kind = event.text;
    std::erase_if(kind, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    if (seen.insert(event.place + kind).second) lines.push_back(sentence(event));
  }
  return lines;
}

Lines describe_leaks(const Reply& earlier, const Reply& later) {
  std::map<std::string, int> growth;
  for (const Reply* reply : {&earlier, &later}) {
    for (const Event& event : reply->events) {
      if (event.kind != EventKind::live) continue;
      growth[fmt::format("{}: what {} makes here is never released.", event.place, event.text)] +=
          reply == &later ? 1 : -1;
    }
  }
  Lines lines;
  for (const auto& [line, count] : growth) {
    if (count > 0) lines.push_back(line);
  }
  return lines;
}

std::string name_operations(const Reply& reply, Phase phase) {
  const std::string_view name = phase == Phase::compute ? "launch" : name_of(phase);
  std::set<std::string> places;
  for (const Event& event : reply.events) {
    if (event_names.at(static_cast<std::size_t>(event.kind)) == name && !event.place.empty()) {
      places.insert(event.place);
    }
  }
  return fmt::format("the {}{}{}", name, places.empty() ? "" : " at ", fmt::join(places, ", "));
}

std::string trace_of(const Reply& reply) {
  std::string trace;
  for (const Event& event : reply.events) {
    if (event.kind < EventKind::launch || event.kind > EventKind::traffic) continue;
    trace +=
        fmt::format("{}\t{}\t{}\t{}\n", event_names.at(static_cast<std::size_t>(event.kind)),
                    event.place.empty() ? "The function" : event.place, event.rank, event.text);
  }
  return trace;
}

Lines quote_output(const std::string& printed) {
  constexpr std::size_t most_lines = 6;
  constexpr std::size_t most_bytes = 160;
  const Lines all = lines_of(trim(printed));
  if (all.empty()) return {};
  Lines quoted{all.size() > most_lines ? "The last that it printed:" : "It printed:"};
  for (std::size_t i = all.size() - std::min(all.size(), most_lines); i < all.size(); ++i) {
    quoted.push_back("| " + all[i].substr(0, most_bytes));
  }
  return quoted;
}

}  // namespace hpclab
