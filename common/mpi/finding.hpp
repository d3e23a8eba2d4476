// What the MPI diagnoses tell the student.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "mpi/signature.hpp"

namespace hpclab::mpi {

// A call in the student's code. The program is not position-independent, so these addresses mean
// the same on every rank, and one rank can report another's call.
struct Site {
  const char* function = "";
  std::array<void*, 16> frames{};

  bool operator==(const Site&) const = default;
};

Site site_of(const char* function);

// Ranks of MPI_COMM_WORLD, a bit for each. All ranks in a finding are those.
using RankSet = std::uint64_t;
inline constexpr int most_followed_ranks = 64;

constexpr RankSet only(int rank) { return RankSet{1} << rank; }

// Such as "rank 1" or "ranks 1, 2".
std::string name_ranks(RankSet ranks);
inline std::string name_rank(int rank) { return name_ranks(only(rank)); }

// The text goes on from the site's file and line.
struct Remark {
  std::string text;
  Site site{};
};

// The fault, and then its details. Empty if nothing is wrong.
using Finding = std::vector<Remark>;

[[noreturn]] void end_run(const Finding& finding);

// One end of a transfer.
struct Party {
  int rank;
  const Site& site;
  const Signature& data;
};

enum class Fit { at_most, exactly };

Finding compare_ends(const Party& sender, const Party& receiver, Fit fit);

}  // namespace hpclab::mpi
