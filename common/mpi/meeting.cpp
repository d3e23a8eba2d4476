#include "mpi/meeting.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "mpi/watch.hpp"
#include "mpi/world.hpp"

namespace hpclab::mpi {
namespace {

// One rank's call, as it concerns one other rank.
struct Terms {
  Site site;
  int root;
  const char* reduction;
  Signature operand;
  std::optional<Signature> out;
  std::optional<Signature> in;
};

// Handles differ between processes, so the student's own operations cannot be told apart.
const char* name_reduction(MPI_Op reduction) {
  static const std::vector<std::pair<MPI_Op, const char*>> names = {
      {MPI_OP_NULL, "MPI_OP_NULL"}, {MPI_SUM, "MPI_SUM"},   {MPI_PROD, "MPI_PROD"},
      {MPI_MAX, "MPI_MAX"},         {MPI_MIN, "MPI_MIN"},   {MPI_MAXLOC, "MPI_MAXLOC"},
      {MPI_MINLOC, "MPI_MINLOC"},   {MPI_LAND, "MPI_LAND"}, {MPI_LOR, "MPI_LOR"},
      {MPI_LXOR, "MPI_LXOR"},       {MPI_BAND, "MPI_BAND"}, {MPI_BOR, "MPI_BOR"},
      {MPI_BXOR, "MPI_BXOR"}};
  for (const auto& [handle, name] : names) {
    if (handle == reduction) return name;
  }
  return "an operation of its own";
}

std::optional<Signature> signature_for(const std::optional<Amounts>& amounts, int rank) {
  if (!amounts || amounts->peer.value_or(rank) != rank) return std::nullopt;
  return signature_of(amounts->count_for(rank), amounts->type);
}

// Every rank's terms for every rank.
struct Table {
  const Communicator& comm;
  std::vector<Terms> cells;

  const Terms& at(int rank, int other) const {
    return cells.at(static_cast<std::size_t>(rank) * comm.members.size() +
                    static_cast<std::size_t>(other));
  }
};

Table exchange_terms(const Collective& call, const Communicator& comm) {
  const Operation operation = operation_on(comm, Act::collective, call.function);
  std::vector<Terms> own;
  own.reserve(comm.members.size());
  for (int rank = 0; rank < comm.size(); ++rank) {
    own.push_back({operation.site, call.root, name_reduction(call.reduction),
                   signature_of(call.operand.count, call.operand.type),
                   signature_for(call.out, rank), signature_for(call.in, rank)});
  }
  Table table{comm, std::vector<Terms>(own.size() * own.size())};
  const auto bytes = static_cast<int>(own.size() * sizeof(Terms));
  MPI_Request pending = MPI_REQUEST_NULL;
  PMPI_Iallgather(own.data(), bytes, MPI_BYTE, table.cells.data(), bytes, MPI_BYTE, call.comm,
                  &pending);
  wait_until([&] { return has_finished(pending); }, call.function, Stance::awaits_all,
             {record(operation)});
  return table;
}

// Words how a rank's call differs from the first rank's. Empty if it does not.
Finding compare_calls(const Table& table, int rank) {
  const Terms& first = table.at(0, 0);
  const Terms& other = table.at(rank, 0);
  const auto contrast = [&](auto argument, const char* rule) {
    const auto remark = [&](const Terms& terms, int caller, const char* end) {
      return Remark{std::string("calls ") + terms.site.function + argument(terms) + " on " +
                        name_rank(table.comm.world_rank(caller)) + end,
                    terms.site};
    };
    return Finding{remark(first, 0, ", but"), remark(other, rank, "."), {rule}};
  };
  if (std::string_view(first.site.function) != other.site.function) {
    return contrast(
        [](const Terms&) { return ""; },
        "All ranks of a communicator must make the same collective calls, in the same order.");
  }
  if (first.root != other.root) {
    return contrast([](const Terms& terms) { return " with root " + std::to_string(terms.root); },
                    "All ranks must name the same root.");
  }
  if (std::string_view(first.reduction) != other.reduction) {
    return contrast([](const Terms& terms) { return std::string(" with ") + terms.reduction; },
                    "All ranks must name the same operation.");
  }
  if (first.operand.bytes != other.operand.bytes || !types_agree(first.operand, other.operand)) {
    return contrast([](const Terms& terms) { return " with " + describe(terms.operand); },
                    "In a reduction, all ranks must give the same count and type.");
  }
  return {};
}

Finding compare_transfer(const Table& table, int from, int to) {
  const Terms& sender = table.at(from, to);
  const Terms& receiver = table.at(to, from);
  if (!sender.out || !receiver.in) return {};
  return compare_ends({table.comm.world_rank(from), sender.site, *sender.out},
                      {table.comm.world_rank(to), receiver.site, *receiver.in}, Fit::exactly);
}

Finding find_disagreement(const Table& table) {
  const int size = table.comm.size();
  Finding finding;
  for (int rank = 1; rank < size && finding.empty(); ++rank) finding = compare_calls(table, rank);
  for (int from = 0; from < size; ++from) {
    for (int to = 0; to < size && finding.empty(); ++to) {
      finding = compare_transfer(table, from, to);
    }
  }
  return finding;
}

}  // namespace

void meet(const Collective& call) {
  const Communicator* comm = followed(call.comm);
  if (comm == nullptr) return;
  const Finding finding = find_disagreement(exchange_terms(call, *comm));
  if (finding.empty()) return;
  // All have found the same, and one report is enough.
  if (comm->own != 0) await_better_report();
  end_run(finding);
}

}  // namespace hpclab::mpi
