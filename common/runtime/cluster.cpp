#include "runtime/cluster.hpp"

#include "runtime/ranks.hpp"

namespace hpclab::cluster {

std::string explain_missing_device(int number, int count) {
  return "Rank " + std::to_string(ranks::own()) + " asked for device " + std::to_string(number) +
         ", and its node has " + std::to_string(count) +
         (is_pretended() ? " in the cluster that the grader pretends" : "") +
         ". Is it the rank within the node, modulo the number of devices?";
}

}  // namespace hpclab::cluster
