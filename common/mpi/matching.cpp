#include "mpi/matching.hpp"

#include <algorithm>
#include <deque>

namespace hpclab::mpi {
namespace {

// The messages for one rank, by sender, in the order of sending.
using Inbox = std::vector<std::deque<Posted>>;

std::deque<Posted>::iterator first_accepted(std::deque<Posted>& queue, const Posted& receiver) {
  return std::find_if(queue.begin(), queue.end(),
                      [&](const Posted& message) { return accepts(receiver, message); });
}

Party party_of(const Posted& posted) {
  return {posted.rank, posted.operation->site, posted.operation->data};
}

// Receives choose in the order in which they were posted, and each takes the oldest that it can.
void deliver(int rank, const Journal& journal, Inbox& inbox, Matching& matching) {
  for (const Operation& operation : journal.operations) {
    if (operation.act != Act::receive) continue;
    const Posted receiver{rank, &operation};
    if (operation.peer == MPI_ANY_SOURCE) {
      for (std::deque<Posted>& queue : inbox) {
        if (first_accepted(queue, receiver) == queue.end()) continue;
        matching.is_open = true;
        return;
      }
      matching.unsatisfied.push_back(&operation);
      continue;
    }
    std::deque<Posted>& queue = inbox.at(static_cast<std::size_t>(operation.peer));
    const auto message = first_accepted(queue, receiver);
    if (message == queue.end()) {
      matching.unsatisfied.push_back(&operation);
      continue;
    }
    matching.mismatch = compare_ends(party_of(*message), party_of(receiver), Fit::at_most);
    if (!matching.mismatch.empty()) return;
    queue.erase(message);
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
  for (std::size_t rank = 0; rank < journals.size() && matching.mismatch.empty(); ++rank) {
    deliver(static_cast<int>(rank), journals[rank], inboxes[rank], matching);
    for (const std::deque<Posted>& queue : inboxes[rank]) {
      for (const Posted& message : queue) matching.unreceived.push_back(message);
    }
  }
  return matching;
}

}  // namespace hpclab::mpi
