#include "runtime/request.hpp"

#include <atomic>
#include <chrono>
#include <sstream>
#include <thread>

#include "runtime/events.hpp"
#include "runtime/ranks.hpp"

namespace hpclab {
namespace {

Request current;
std::atomic<bool> delay_claimed;
std::atomic<bool> delay_served;

}  // namespace

void begin_request(std::string_view line) {
  current = {};
  std::istringstream words{std::string(line)};
  for (std::string word; words >> word;) {
    const std::size_t equals = word.find('=');
    current.values[word.substr(0, equals)] = word.substr(equals + 1);
  }
  current.repeats = std::stoul(current.values.at("repeats"));
  current.limit_s = static_cast<unsigned>(std::stoul(current.values.at("limit_s")));
  current.traced = current.values.at("traced") == "true";
  current.sabotage = current.values.at("sabotage") == "true";
  current.sabotaged_rank = std::stoi(current.values.at("sabotaged_rank"));
  current.spread = current.values.at("spread") == "true";
  current.timeline = current.values.at("timeline") == "true";
  current.latency_s = std::stod(current.values.at("latency_us")) / 1e6;
  current.in_order = current.values.at("in_order") == "true";
  current.delay_s = std::stod(current.values.at("delay_us")) / 1e6;
  current.delayed_phase = phase_named(current.values.at("delay"));
  delay_claimed = false;
  delay_served = false;
  reset_event_counts();
}

const Request& request() { return current; }

bool must_skip_kernels() {
  const bool skips = current.sabotage || current.sabotaged_rank == ranks::own();
  if (skips) emit(EventKind::sabotaged);
  return skips;
}

bool must_wait_after(Phase phase) {
  return current.in_order && current.delayed_phase.value_or(phase) == phase;
}

bool claim_delay(Phase phase) {
  return current.delayed_phase == phase && !current.in_order && !delay_claimed.exchange(true);
}

void serve_delay() {
  std::this_thread::sleep_for(std::chrono::duration<double>(current.delay_s));
  emit(EventKind::delayed);
  delay_served = true;
}

void delay_here(Phase phase) {
  if (claim_delay(phase)) serve_delay();
}

bool delay_is_pending() { return delay_claimed && !delay_served; }

}  // namespace hpclab
