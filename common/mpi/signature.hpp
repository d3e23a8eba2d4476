// A type signature: the sequence of basic types in a message, whatever their layout in memory.
#pragma once

#include <mpi.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace hpclab::mpi {

// Elements of one basic type, in a row.
struct Run {
  int basic = 0;  // the same for two names of one type, such as MPI_INT and MPI_INT32_T
  int bytes = 0;
};

// The message is `runs` over and over. Without runs, any type matches and only `bytes` counts.
struct Signature {
  const char* type_name = "";
  std::int64_t bytes = 0;
  int count = 0;
  unsigned run_count = 0;
  std::array<Run, 6> runs{};
};

std::int64_t bytes_in(int count, MPI_Datatype type);
Signature signature_of(int count, MPI_Datatype type);

// Compares as far as the shorter one goes.
bool types_agree(const Signature& first, const Signature& second);

// Such as "3 MPI_FLOAT (12 bytes)".
std::string describe(const Signature& signature);

}  // namespace hpclab::mpi
