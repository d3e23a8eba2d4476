#include "runtime/activity.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "runtime/events.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"

namespace hpclab::activity {
namespace {

struct Total {
  Stack stack;
  std::size_t bytes = 0;
  std::size_t calls = 0;
};

struct Operation {
  Phase phase;
  double queued_s;
  std::size_t threads;
  std::function<std::optional<Span>()> resolve;
};

struct Records {
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::map<std::pair<Phase, decltype(Stack::frames)>, Total> totals;
  std::vector<Operation> operations;
  int device = 0;
  int devices = 0;
  Stack first_use;
};

std::mutex records_mutex;
// Never destroyed, for the sake of a student's static objects.
Records& records = *new Records;
Stack last_choice;

void report_span(const Operation& operation) {
  const std::optional<Span> span = operation.resolve();
  if (!span) return;
  std::array<char, 128> text{};
  std::snprintf(text.data(), text.size(), "%s %.9f %.9f %.9f %zu", name_of(operation.phase).data(),
                operation.queued_s, span->start_s, span->end_s, operation.threads);
  emit(EventKind::span, text.data());
}

}  // namespace

void begin() {
  const std::scoped_lock lock(records_mutex);
  records = {};
}

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - records.start).count();
}

void report() {
  const std::scoped_lock lock(records_mutex);
  for (const auto& [site, total] : records.totals) {
    emit(EventKind::traffic,
         std::string(name_of(site.first)) + " " + std::to_string(total.bytes) + " " +
             std::to_string(total.calls),
         total.stack);
  }
  for (const Operation& operation : records.operations) report_span(operation);
  if (!ranks::uses_mpi()) return;
  emit(EventKind::seat,
       std::to_string(records.device) + " " + std::to_string(records.devices) + " " + ranks::node(),
       last_choice);
}

void count_traffic(Phase phase, std::size_t bytes) {
  if (!request().traced) return;
  const Stack stack = current_stack();
  const std::scoped_lock lock(records_mutex);
  Total& total = records.totals[{phase, stack.frames}];
  total = {stack, total.bytes + bytes, total.calls + 1};
}

void note_span(Phase phase, double queued_s, std::size_t threads,
               std::function<std::optional<Span>()> resolve) {
  const std::scoped_lock lock(records_mutex);
  records.operations.push_back({phase, queued_s, threads, std::move(resolve)});
}

void note_choice() {
  const std::scoped_lock lock(records_mutex);
  if (request().traced) last_choice = current_stack();
}

void note_device(int number, int count) {
  const std::scoped_lock lock(records_mutex);
  if (records.devices == 0 && request().traced) records.first_use = current_stack();
  if (records.devices > 0 && records.device != number && request().traced) {
    emit(EventKind::fault, "uses device " + std::to_string(number) + ".", current_stack());
    emit(EventKind::detail,
         "used device " + std::to_string(records.device) +
             " in the same call. Is the device chosen before anything is allocated?",
         records.first_use);
  }
  records.device = number;
  records.devices = count;
}

}  // namespace hpclab::activity
