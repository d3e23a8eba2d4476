#include "mpi/matching.hpp"

#include <algorithm>
#include <deque>

namespace hpclab::mpi {
namespace {

// The messages for one rank, by sender, in the order of sending.
using Inbox = std::vector<std::deque<Posted>>;

Party party_of(const Posted& posted) {
  return {posted.rank, posted.operation->site, posted.operation->data};
}

// False if there is no message for this receive.
bool take_message(const Posted& receiver, Inbox& inbox, Matching& matching) {
  const int source = receiver.operation->peer;
  for (std::size_t sender = 0; sender < inbox.size(); ++sender) {
    if (source != MPI_ANY_SOURCE && source != static_cast<int>(sender)) continue;
    std::deque<Posted>& queue = inbox[sender];
    const auto message = std::find_if(queue.begin(), queue.end(),
                                      [&](const Posted& sent) { return accepts(receiver, sent); });
    if (message == queue.end()) continue;
    if (source == MPI_ANY_SOURCE) {
      matching.is_open = true;
    } else {
      matching.mismatch = compare_ends(party_of(*message), party_of(receiver), Fit::at_most);
      queue.erase(message);
    }
    return true;
  }
  return false;
}

// Receives choose in the order in which they were posted, and each takes the oldest that it can.
void deliver(int rank, const Journal& journal, Inbox& inbox, Matching& matching) {
  for (const Operation& operation : journal.operations) {
    if (matching.is_open || !matching.mismatch.empty()) return;
    if (operation.act != Act::receive) continue;
    if (take_message({rank, &operation}, inbox, matching)) continue;
    matching.unmatched.insert(&operation);
    matching.unsatisfied |= only(rank);
  }
}

}  // namespace

bool accepts(const Posted& receiver, const Posted& message) {
  const Operation& wanted = *receiver.operation;
  const Operation& sent = *message.operation;
  return sent.comm == wanted.comm && sent.peer == receiver.rank &&
         (wanted.peer == MPI_ANY_SOURCE || wanted.peer == message.rank) &&
         (wanted.tag == MPI_ANY_TAG || wanted.tag == sent.tag);
}

Matching match(const Journals& journals) {
  Matching matching;
  matching.collectives.resize(journals.size());
  std::vector<Inbox> inboxes(journals.size(), Inbox(journals.size()));
  for (std::size_t rank = 0; rank < journals.size(); ++rank) {
    for (const Operation& operation : journals[rank].operations) {
      if (operation.act == Act::collective) ++matching.collectives[rank][operation.comm];
      if (!is_send(operation.act)) continue;
      Inbox& inbox = inboxes.at(static_cast<std::size_t>(operation.peer));
      inbox[rank].push_back({static_cast<int>(rank), &operation});
    }
  }
  for (std::size_t rank = 0; rank < journals.size(); ++rank) {
    deliver(static_cast<int>(rank), journals[rank], inboxes[rank], matching);
    for (const std::deque<Posted>& queue : inboxes[rank]) {
      for (const Posted& message : queue) {
        matching.unreceived.push_back(message);
        matching.unmatched.insert(message.operation);
      }
    }
  }
  return matching;
}

}  // namespace hpclab::mpi
