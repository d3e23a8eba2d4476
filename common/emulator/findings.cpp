#include "emulator/findings.hpp"

#include <set>
#include <span>
#include <utility>

#include "emulator/call.hpp"
#include "emulator/grid.hpp"

namespace hpclab::emulator {
namespace {

bool has_reported = false;

struct Warned {
  std::set<const void*> sites;
};

struct Race {
  std::vector<Remark> remarks;
};

void send(std::span<const Remark> remarks) {
  if (std::exchange(has_reported, true)) return;
  for (const Remark& remark : remarks) {
    if (remark.text.empty()) continue;
    emit(&remark == remarks.data() ? EventKind::fault : EventKind::detail, remark.text,
         remark.stack);
  }
}

std::string name_index(dim3 size, std::uint64_t count) {
  const uint3 index = index_in(size, count);
  if (size.y == 1 && size.z == 1) return std::to_string(index.x);
  return "(" + std::to_string(index.x) + ", " + std::to_string(index.y) +
         (size.z == 1 ? "" : ", " + std::to_string(index.z)) + ")";
}

std::string name_region(const Region& region) {
  switch (region.space) {
    case Space::device:
      return "a device buffer";
    case Space::managed:
      return "a managed buffer";
    case Space::pinned:
    case Space::registered:
      return "a pinned buffer";
    case Space::shared:
      return region.name.empty() ? "the dynamic shared memory"
                                 : "the shared variable `" + region.name + "`";
    default:
      return "the device variable `" + region.name + "`";
  }
}

}  // namespace

void report_fault(std::initializer_list<Remark> remarks) { send({remarks.begin(), remarks.end()}); }
void report_race(std::initializer_list<Remark> remarks) { lasting<Race>().remarks = remarks; }
bool has_race() { return !lasting<Race>().remarks.empty(); }

void end_findings_of_launch() {
  send(std::exchange(lasting<Race>().remarks, {}));
  has_reported = false;
}

bool is_first_warning(const void* site) { return lasting<Warned>().sites.insert(site).second; }

Stack stack_at(const void* site) {
  return {{const_cast<char*>(static_cast<const char*>(site)) - 1}, 1};
}

std::string name_thread_in_block(unsigned thread) {
  return "thread " + name_index(running.launch->block, thread);
}

std::string name_thread(unsigned thread, std::uint64_t of_block) {
  return name_thread_in_block(thread) + " of block " + name_index(running.launch->grid, of_block);
}

std::string name_thread(unsigned thread) { return name_thread(thread, running.block); }

std::string name_element(const Region& region, const void* address, std::size_t bytes) {
  const std::ptrdiff_t offset = static_cast<const std::byte*>(address) - region.start;
  const auto step = static_cast<std::ptrdiff_t>(bytes);
  if (offset == 0 && bytes == region.bytes && !region.name.empty()) return name_region(region);
  return (step > 1 && offset % step == 0 ? "element " + std::to_string(offset / step)
                                         : "byte " + std::to_string(offset)) +
         " of " + name_region(region);
}

Remark origin_of(const Region& region) {
  if (region.made_at.size == 0) return {};
  return {"allocated that buffer.", region.made_at};
}

}  // namespace hpclab::emulator
