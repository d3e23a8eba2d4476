#include "mpi/finding.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "runtime/events.hpp"

namespace hpclab::mpi {
namespace {

const char* explain_ends(const Signature& sent, const Signature& expected, Fit fit) {
  if (!types_agree(sent, expected)) return "The sender's and the receiver's types must agree.";
  if (sent.bytes > expected.bytes) {
    return "The message does not fit. Do the sender's and the receiver's counts agree?";
  }
  if (sent.bytes < expected.bytes && fit == Fit::exactly) {
    return "In a collective, a rank must expect exactly as much as it is sent.";
  }
  return nullptr;
}

}  // namespace

Site site_of(const char* function) {
  Site site{function};
  const Stack stack = current_stack();
  std::copy_n(stack.frames.begin(), std::min(stack.size, site.frames.size()), site.frames.begin());
  return site;
}

std::string name_ranks(RankSet ranks) {
  std::string list;
  for (int rank = 0; rank < most_followed_ranks; ++rank) {
    if ((ranks & only(rank)) != 0) list += (list.empty() ? "" : ", ") + std::to_string(rank);
  }
  return ((ranks & (ranks - 1)) == 0 ? "rank " : "ranks ") + list;
}

void end_run(const Finding& finding) {
  std::fflush(stdout);
  for (const Remark& remark : finding) {
    Stack stack;
    for (void* frame : remark.site.frames) {
      if (frame != nullptr) stack.frames.at(stack.size++) = frame;
    }
    emit(&remark == finding.data() ? EventKind::fault : EventKind::detail, remark.text, stack);
  }
  _exit(1);
}

Finding compare_ends(const Party& sender, const Party& receiver, Fit fit) {
  const char* explanation = explain_ends(sender.data, receiver.data, fit);
  if (explanation == nullptr) return {};
  return {{"expects " + describe(receiver.data) + " on " + name_rank(receiver.rank) + ", in " +
               receiver.site.function + ".",
           receiver.site},
          {"sends it " + describe(sender.data) + " from " + name_rank(sender.rank) + ", in " +
               sender.site.function + ".",
           sender.site},
          {explanation}};
}

}  // namespace hpclab::mpi
