// The driver calls only PMPI_ functions, and a wrapped call never leaves the program. So the MPI_
// functions that the program imports are those that the student calls behind the tracer's back.

#include "mpi/imports.hpp"

#include <link.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace hpclab::mpi {
namespace {

// Starts of the names of functions that neither send, receive nor complete anything.
constexpr std::array local_functions = {
    "MPI_Aint_",     "MPI_Alloc_mem",    "MPI_Buffer_",     "MPI_Cart",
    "MPI_Comm_free", "MPI_Comm_compare", "MPI_Comm_get_",   "MPI_Comm_group",
    "MPI_Comm_rank", "MPI_Comm_set_",    "MPI_Comm_size",   "MPI_Dims_create",
    "MPI_Err",       "MPI_Finalized",    "MPI_Free_mem",    "MPI_Get_",
    "MPI_Group_",    "MPI_Info_",        "MPI_Initialized", "MPI_Is_thread_main",
    "MPI_Op_",       "MPI_Pack",         "MPI_Topo_test",   "MPI_Query_thread",
    "MPI_Type_",     "MPI_Reduce_local", "MPI_Unpack",      "MPI_Wti"};

// A rank with a thread of its own is not stuck just because one thread waits. OpenMP is not here,
// since the driver promises MPI to its main thread only.
constexpr std::array thread_starters = {"pthread_create", "thrd_create",
                                        "_ZNSt6thread15_M_start_thread"};

ElfW(Xword) dynamic_value(ElfW(Sxword) tag) {
  const ElfW(Dyn)* entry = _DYNAMIC;
  while (entry->d_tag != DT_NULL && entry->d_tag != tag) ++entry;
  return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

template <typename Entry>
const Entry* dynamic_table(ElfW(Sxword) tag) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): ELF keeps addresses as numbers
  return reinterpret_cast<const Entry*>(dynamic_value(tag));
}

std::vector<std::string_view> imported_names() {
  const auto* symbols = dynamic_table<ElfW(Sym)>(DT_SYMTAB);
  const auto* strings = dynamic_table<char>(DT_STRTAB);
  std::vector<std::string_view> names;
  for (const auto& [table, bytes] : {std::pair{DT_JMPREL, DT_PLTRELSZ}, {DT_RELA, DT_RELASZ}}) {
    const std::span relocations(dynamic_table<ElfW(Rela)>(table),
                                dynamic_value(bytes) / sizeof(ElfW(Rela)));
    for (const auto& relocation : relocations) {
      names.emplace_back(strings + symbols[ELF64_R_SYM(relocation.r_info)].st_name);
    }
  }
  return names;
}

bool starts_with_any(std::string_view name, std::span<const char* const> starts) {
  return std::any_of(starts.begin(), starts.end(),
                     [&](const char* start) { return name.starts_with(start); });
}

bool escapes_tracer(std::string_view name) {
  if (name.starts_with("MPI_")) return !starts_with_any(name, local_functions);
  return name.starts_with("MPIX_") || starts_with_any(name, thread_starters);
}

}  // namespace

bool can_follow_program() {
  const std::vector<std::string_view> names = imported_names();
  const bool mpi_is_imported = std::count(names.begin(), names.end(), "PMPI_Test") > 0;
  return mpi_is_imported && std::none_of(names.begin(), names.end(), escapes_tracer);
}

}  // namespace hpclab::mpi
