#include "mpi/signature.hpp"

#include <algorithm>
#include <climits>
#include <vector>

namespace hpclab::mpi {
namespace {

enum class Family { untyped, signed_integer, unsigned_integer, real };

struct NamedType {
  MPI_Datatype type;
  const char* name;
  Family family;
};

const NamedType* find_named(MPI_Datatype type) {
  using enum Family;
  static const std::vector<NamedType> known = {
      {MPI_BYTE, "MPI_BYTE", untyped},
      {MPI_PACKED, "MPI_PACKED", untyped},
      {MPI_FLOAT, "MPI_FLOAT", real},
      {MPI_DOUBLE, "MPI_DOUBLE", real},
      {MPI_LONG_DOUBLE, "MPI_LONG_DOUBLE", real},
      {MPI_CHAR, "MPI_CHAR", signed_integer},
      {MPI_SIGNED_CHAR, "MPI_SIGNED_CHAR", signed_integer},
      {MPI_SHORT, "MPI_SHORT", signed_integer},
      {MPI_INT, "MPI_INT", signed_integer},
      {MPI_LONG, "MPI_LONG", signed_integer},
      {MPI_LONG_LONG, "MPI_LONG_LONG", signed_integer},
      {MPI_INT8_T, "MPI_INT8_T", signed_integer},
      {MPI_INT16_T, "MPI_INT16_T", signed_integer},
      {MPI_INT32_T, "MPI_INT32_T", signed_integer},
      {MPI_INT64_T, "MPI_INT64_T", signed_integer},
      {MPI_UNSIGNED_CHAR, "MPI_UNSIGNED_CHAR", unsigned_integer},
      {MPI_UNSIGNED_SHORT, "MPI_UNSIGNED_SHORT", unsigned_integer},
      {MPI_UNSIGNED, "MPI_UNSIGNED", unsigned_integer},
      {MPI_UNSIGNED_LONG, "MPI_UNSIGNED_LONG", unsigned_integer},
      {MPI_UNSIGNED_LONG_LONG, "MPI_UNSIGNED_LONG_LONG", unsigned_integer},
      {MPI_UINT8_T, "MPI_UINT8_T", unsigned_integer},
      {MPI_UINT16_T, "MPI_UINT16_T", unsigned_integer},
      {MPI_UINT32_T, "MPI_UINT32_T", unsigned_integer},
      {MPI_UINT64_T, "MPI_UINT64_T", unsigned_integer}};
  for (const NamedType& named : known) {
    if (named.type == type) return &named;
  }
  return nullptr;
}

struct Envelope {
  int integers = 0;
  int addresses = 0;
  int types = 0;
  int combiner = 0;
};

Envelope envelope_of(MPI_Datatype type) {
  Envelope sizes;
  PMPI_Type_get_envelope(type, &sizes.integers, &sizes.addresses, &sizes.types, &sizes.combiner);
  return sizes;
}

// A type's signature is its pattern, a whole number of times. Empty if it is untyped or too long.
using Pattern = std::vector<Run>;

Pattern pattern_of(MPI_Datatype type);

// `lengths` has the number of elements in each member.
Pattern pattern_of_struct(const std::vector<MPI_Datatype>& members, const int* lengths) {
  Pattern whole;
  for (std::size_t i = 0; i < members.size(); ++i) {
    std::int64_t left = bytes_in(lengths[i], members[i]);
    if (left == 0) continue;
    Pattern part = pattern_of(members[i]);
    if (part.empty()) return {};
    if (part.size() == 1) part[0].bytes = static_cast<int>(left);
    for (std::size_t k = 0; left > 0; ++k) {
      const Run& run = part[k % part.size()];
      if (whole.empty() || whole.back().basic != run.basic) whole.push_back({run.basic, 0});
      if (whole.size() > Signature().runs.size()) return {};
      whole.back().bytes += run.bytes;
      left -= run.bytes;
    }
  }
  return whole;
}

Pattern pattern_of(MPI_Datatype type) {
  if (const NamedType* named = find_named(type)) {
    if (named->family == Family::untyped) return {};
    const auto size = static_cast<int>(bytes_in(1, type));
    return {{size << CHAR_BIT | static_cast<int>(named->family), size}};
  }
  const Envelope sizes = envelope_of(type);
  if (sizes.types == 0) return {};
  // Never empty, since MPI may refuse a null pointer.
  std::vector<int> integers(static_cast<std::size_t>(sizes.integers) + 1);
  std::vector<MPI_Aint> addresses(static_cast<std::size_t>(sizes.addresses) + 1);
  std::vector<MPI_Datatype> parts(static_cast<std::size_t>(sizes.types));
  PMPI_Type_get_contents(type, sizes.integers, sizes.addresses, sizes.types, integers.data(),
                         addresses.data(), parts.data());
  // Every other constructor repeats one type.
  Pattern pattern = sizes.combiner == MPI_COMBINER_STRUCT ? pattern_of_struct(parts, &integers[1])
                                                          : pattern_of(parts[0]);
  for (MPI_Datatype& part : parts) {
    if (envelope_of(part).types > 0) PMPI_Type_free(&part);
  }
  return pattern;
}

// A place in a signature.
struct Cursor {
  const Signature& signature;
  std::size_t run = 0;
  std::int64_t run_start = 0;

  int basic() const { return signature.runs.at(run).basic; }
  std::int64_t run_end() const {
    return signature.run_count == 1 ? signature.bytes : run_start + signature.runs.at(run).bytes;
  }
  void advance() {
    run_start = run_end();
    run = (run + 1) % signature.run_count;
  }
};

}  // namespace

std::int64_t bytes_in(int count, MPI_Datatype type) {
  if (count <= 0 || type == MPI_DATATYPE_NULL) return 0;
  MPI_Count size = 0;
  PMPI_Type_size_x(type, &size);
  return count * size;
}

Signature signature_of(int count, MPI_Datatype type) {
  const NamedType* named = find_named(type);
  Signature signature{named != nullptr ? named->name : "of a compound type", bytes_in(count, type),
                      count};
  if (signature.bytes == 0 || bytes_in(1, type) > INT_MAX) return signature;
  for (const Run& run : pattern_of(type)) signature.runs.at(signature.run_count++) = run;
  return signature;
}

bool types_agree(const Signature& first, const Signature& second) {
  if (first.run_count == 0 || second.run_count == 0) return true;
  Cursor one{first};
  Cursor other{second};
  while (std::max(one.run_start, other.run_start) < std::min(first.bytes, second.bytes)) {
    if (one.basic() != other.basic()) return false;
    const std::int64_t end = std::min(one.run_end(), other.run_end());
    if (one.run_end() == end) one.advance();
    if (other.run_end() == end) other.advance();
  }
  return true;
}

std::string describe(const Signature& signature) {
  return std::to_string(signature.count) + " " + signature.type_name + " (" +
         std::to_string(signature.bytes) + (signature.bytes == 1 ? " byte)" : " bytes)");
}

}  // namespace hpclab::mpi
