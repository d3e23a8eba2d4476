#include "mpi/deadlock.hpp"

#include <algorithm>
#include <string>

namespace hpclab::mpi {
namespace {

constexpr std::size_t most_dead_ends = 8;

std::string with_tag(const Operation& operation) {
  return operation.tag == MPI_ANY_TAG ? "" : " with tag " + std::to_string(operation.tag);
}

// The members that have made fewer collective calls on the communicator than the caller.
RankSet absentees(const Posted& call, const Matching& matching) {
  const auto calls_of = [&](int rank) {
    const auto& calls = matching.collectives.at(static_cast<std::size_t>(rank));
    const auto found = calls.find(call.operation->comm);
    return found == calls.end() ? 0 : found->second;
  };
  RankSet absent = 0;
  for (int rank = 0; rank < most_followed_ranks; ++rank) {
    const bool is_member = (call.operation->members & only(rank)) != 0;
    if (is_member && calls_of(rank) < calls_of(call.rank)) absent |= only(rank);
  }
  return absent;
}

// What an operation still needs from other ranks, to follow "waiting for". Empty if nothing.
std::string need_of(const Posted& posted, const Matching& matching, Sends sends) {
  const Operation& operation = *posted.operation;
  if (operation.act == Act::collective) {
    const RankSet absent = absentees(posted, matching);
    return absent == 0 ? "" : name_ranks(absent) + " to call it too";
  }
  if (is_send(operation.act)) {
    const bool waits = operation.act == Act::synchronous_send ||
                       (operation.act == Act::standard_send && sends == Sends::wait);
    if (!waits || !matching.unmatched.contains(&operation)) return "";
    return name_rank(operation.peer) + " to receive a message" + with_tag(operation);
  }
  const bool is_served =
      operation.act == Act::probe
          ? std::any_of(matching.unreceived.begin(), matching.unreceived.end(),
                        [&](const Posted& message) { return accepts(posted, message); })
          : !matching.unmatched.contains(&operation);
  if (is_served) return "";
  return "a message" + with_tag(operation) + " from " +
         (operation.peer == MPI_ANY_SOURCE ? "any rank" : name_rank(operation.peer));
}

struct DeadEnd {
  RankSet ranks = 0;
  Site site{};
  std::string need{};  // empty if the rank can go on
  Site request{};      // where the awaited operation began, if that is another call
};

DeadEnd dead_end_of(int rank, const Journal& journal, const Matching& matching, Sends sends) {
  DeadEnd end{only(rank), journal.stop.site};
  const bool any_will_do = journal.stop.stance == Stance::awaits_any;
  std::size_t needs = 0;
  for (const Operation& operation : journal.operations) {
    if (!operation.is_awaited) continue;
    const std::string need = need_of({rank, &operation}, matching, sends);
    if (need.empty() && any_will_do) return {};
    if (need.empty() || ++needs > 1) continue;
    end.need = need;
    if (operation.site.function != end.site.function) end.request = operation.site;
  }
  if (needs > 1) {
    end.need += (any_will_do ? ", or " : ", and ") + std::to_string(needs - 1) + " more";
  }
  return end;
}

void add_or_merge(std::vector<DeadEnd>& ends, const DeadEnd& end) {
  for (DeadEnd& known : ends) {
    if (known.site != end.site || known.need != end.need || known.request != end.request) continue;
    known.ranks |= end.ranks;
    return;
  }
  ends.push_back(end);
}

Finding describe_dead_ends(const std::vector<DeadEnd>& ends, RankSet returned) {
  Finding remarks;
  RankSet left_out = 0;
  for (const DeadEnd& end : ends) {
    if (remarks.size() >= most_dead_ends) {
      left_out |= end.ranks;
      continue;
    }
    remarks.push_back({"holds " + name_ranks(end.ranks) + " in " + end.site.function +
                           ", waiting for " + end.need + ".",
                       end.site});
    if (end.request != Site()) {
      remarks.push_back(
          {std::string("made that request, with ") + end.request.function + ".", end.request});
    }
  }
  if (left_out != 0) remarks.push_back({"Also waiting: " + name_ranks(left_out) + "."});
  if (returned != 0) {
    remarks.push_back({"The function has already returned on " + name_ranks(returned) + "."});
  }
  return remarks;
}

Remark describe_message(const Posted& message, const std::string& fate) {
  const Operation& sent = *message.operation;
  return {"sent " + describe(sent.data) + with_tag(sent) + " from " + name_rank(message.rank) +
              " to " + name_rank(sent.peer) + ", " + fate,
          sent.site};
}

}  // namespace

Finding find_dead_ends(const Journals& journals, const Matching& matching, Sends sends) {
  if (matching.is_open) return {};
  std::vector<DeadEnd> ends;
  RankSet returned = 0;
  for (int rank = 0; const Journal& journal : journals) {
    if (journal.stop.stance == Stance::running) return {};
    if (journal.stop.stance == Stance::returned) {
      returned |= only(rank);
    } else {
      const DeadEnd end = dead_end_of(rank, journal, matching, sends);
      if (end.need.empty()) return {};
      add_or_merge(ends, end);
    }
    ++rank;
  }
  return ends.empty() ? Finding{} : describe_dead_ends(ends, returned);
}

Finding describe_deadlock(Finding dead_ends, const Matching& matching) {
  dead_ends.insert(dead_ends.begin(), {"is in a deadlock: no rank can go on."});
  for (const Posted& message : matching.unreceived) {
    // A message points to the cause only if its rank waits for another.
    if ((matching.unsatisfied & only(message.operation->peer)) == 0) continue;
    dead_ends.push_back(describe_message(
        message, "and no receive matches it. Do the ranks, tags and communicators agree?"));
    break;
  }
  return dead_ends;
}

Finding describe_reliance_on_buffering(Finding dead_ends) {
  dead_ends.insert(dead_ends.begin(),
                   {"relies on MPI to buffer a send: that passes up to a few KiB, and hangs above. "
                    "With sends that wait for their receives, it is in a deadlock:"});
  dead_ends.push_back({"Receive first on one side, or use MPI_Sendrecv or MPI_Irecv."});
  return dead_ends;
}

Finding describe_unreceived(const Matching& matching) {
  Finding finding{describe_message(matching.unreceived.front(), "which never received it.")};
  if (matching.unreceived.size() > 1) {
    finding.push_back({std::to_string(matching.unreceived.size()) +
                       " messages in all were left over when the function had returned."});
  }
  return finding;
}

}  // namespace hpclab::mpi
