#include "judge/hybrid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "execute/activity.hpp"
#include "judge/diagnosis.hpp"

namespace hpclab {
namespace {

Lines judge_node(const std::vector<Seat>& seats) {
  std::vector<std::vector<int>> users(std::ranges::max(seats, {}, &Seat::devices).devices);
  for (const Seat& seat : seats) users[seat.device].push_back(seat.rank);
  const auto [idlest, busiest] = std::ranges::minmax_element(users, {}, &std::vector<int>::size);
  if (busiest->size() <= idlest->size() + 1) return {};
  const std::string& place = seats.front().place;
  return {fmt::format("{} ranks {} of one node on device {}, and {} on its device {}.",
                      place.empty() ? "No device is chosen, which leaves" : place + " puts",
                      fmt::join(*busiest, ", "), busiest - users.begin(),
                      idlest->empty() ? "none" : "fewer", idlest - users.begin()),
          "The grader pretends two nodes with two devices each, and deals the ranks to them in "
          "turn. Does the device's number come from the rank within the node?"};
}

}  // namespace

Lines judge_seats(const Reply& reply) {
  std::map<std::string, std::vector<Seat>> nodes;
  for (const Seat& seat : seats_in(reply)) {
    if (seat.devices > 0) nodes[seat.node].push_back(seat);
  }
  for (const auto& [name, seats] : nodes) {
    if (Lines wrong = judge_node(seats); !wrong.empty()) return wrong;
  }
  return {};
}

Lines judge_overlap(const Reply& reply) {
  // One launch in three, should they all have the same grid: the interior, and two borders.
  constexpr double least_share = 0.3;
  const std::vector<Operation> operations = operations_in(reply);
  struct Threads {
    double all = 0;
    double hidden = 0;
  };
  std::map<int, Threads> ranks;
  for (const Operation& kernel : operations) {
    if (kernel.phase != Phase::compute) continue;
    const bool is_hidden = std::ranges::any_of(operations, [&](const Operation& other) {
      return other.phase == Phase::exchange && other.rank == kernel.rank &&
             other.start_s < kernel.end_s && kernel.queued_s < other.end_s;
    });
    ranks[kernel.rank].all += kernel.threads;
    ranks[kernel.rank].hidden += is_hidden ? kernel.threads : 0;
  }
  for (const auto& [rank, threads] : ranks) {
    if (threads.hidden >= least_share * threads.all) continue;
    return {fmt::format("On rank {}, {:.0f}% of the threads ran while a message was under way.",
                        rank, 100 * threads.hidden / threads.all),
            "They come from " + name_operations(reply, Phase::compute) + ".",
            "Is the interior launched before the exchange? Does something wait for it in between, "
            "such as a copy in the default stream?"};
  }
  return {};
}

}  // namespace hpclab
