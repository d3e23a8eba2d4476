// The node that a rank seems to be on. Where the grader pretends a cluster, every usual way of
// asking gives the same answer.
#pragma once

#include <optional>

namespace hpclab::mpi {

// Nothing unless a cluster is pretended.
std::optional<int> pretended_node();

// Corrects what the launcher has told this rank through its environment.
void pretend_local_rank();

}  // namespace hpclab::mpi
