#include "execute/driver_session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace hpclab {
namespace {

// Other lines are the launcher's own.
std::optional<Event> parse_event(const std::string& line) {
  if (!line.starts_with(event_prefix)) return std::nullopt;
  const Words fields = split(line, '\t');
  if (fields.size() < 5) return std::nullopt;
  const auto* name = std::find(event_names.begin(), event_names.end(), fields[1]);
  if (name == event_names.end()) return std::nullopt;
  return Event{.kind = static_cast<EventKind>(name - event_names.begin()),
               .rank = static_cast<int>(std::clamp(parse_number(fields[2]).value_or(0), 0.0, 1e6)),
               .stack = fields[3].empty() ? Words{} : split(fields[3], ','),
               .text = join({fields.begin() + 4, fields.end()}, " ")};
}

Timing parse_timing(const std::string& text) {
  Words numbers = split(text, ' ');
  numbers.resize(1 + all_phases.size());
  Timing timing{.total_s = parse_number(numbers[0]).value_or(0)};
  for (std::size_t i = 0; i < all_phases.size(); ++i) {
    timing.phases_s.at(i) =
        parse_number(numbers[i + 1]).value_or(std::numeric_limits<double>::quiet_NaN());
  }
  return timing;
}

}  // namespace

bool Reply::has(EventKind kind) const {
  return std::any_of(events.begin(), events.end(),
                     [&](const Event& event) { return event.kind == kind; });
}

std::string LineMender::mend(std::string line) {
  if (!line.starts_with(event_prefix) && !unfinished_.empty()) {
    line.insert(0, unfinished_.back());
    unfinished_.pop_back();
  }
  std::size_t start = 0;
  for (std::size_t cut = 0; (cut = line.find(event_prefix, start + 1)) != std::string::npos;) {
    unfinished_.push_back(line.substr(start, cut - start));
    start = cut;
  }
  return line.substr(start);
}

Reply DriverSession::call(const CallOptions& options, unsigned limit_s,
                          const std::string& parameters) {
  Reply reply;
  is_ready_ = is_ready_ || await(EventKind::ready, reply);
  if (!is_ready_) return reply;
  process_.send(fmt::format(
      "repeats={} limit_s={} traced={} sabotage={} sabotaged_rank={} in_order={} timeline={} "
      "delay={} delay_us={:.0f} {}\n",
      options.repeats, limit_s, options.traced, options.sabotage,
      options.sabotaged_rank ? static_cast<int>(*options.sabotaged_rank) : -1, options.in_order,
      options.timeline, options.delayed_phase ? name_of(*options.delayed_phase) : "none",
      options.delay_s * 1e6, parameters));
  // The driver's own alarm comes first, and knows the line. Loading and saving get a share too.
  process_.restart_clock(static_cast<double>(limit_s * (options.repeats + 1)));
  if (await(EventKind::done, reply)) reply.printed = process_.take_errors();
  take_bulk_events(reply);
  return reply;
}

// The student's process can write to the file, so only so much of it is read.
void DriverSession::take_bulk_events(Reply& reply) const {
  constexpr std::uintmax_t most_bytes = 1 << 24;
  fs::permissions(bulk_file_, fs::perms::owner_read | fs::perms::owner_write,
                  fs::perm_options::add);
  if (fs::file_size(bulk_file_) > most_bytes) fs::resize_file(bulk_file_, most_bytes);
  for (const std::string& line : lines_of(read_file(bulk_file_))) {
    const std::optional<Event> event = parse_event(line);
    if (event && is_bulk(event->kind)) reply.events.push_back(*event);
  }
  fs::resize_file(bulk_file_, 0);
}

bool DriverSession::await(EventKind from_all_ranks, Reply& reply) {
  for (unsigned heard = 0; heard < ranks_;) {
    const std::optional<std::string> line = process_.read_line();
    if (!line) {
      reply.ending = process_.finish();
      reply.printed = reply.ending->err;
      return false;
    }
    const std::optional<Event> event = parse_event(mender_.mend(*line));
    if (!event) continue;
    if (event->kind == from_all_ranks) ++heard;
    if (event->kind == EventKind::time) reply.timings.push_back(parse_timing(event->text));
    reply.events.push_back(*event);
  }
  return true;
}

}  // namespace hpclab
