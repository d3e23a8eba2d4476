#include "emulator/inspector.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "emulator/call.hpp"
#include "emulator/findings.hpp"
#include "emulator/grid.hpp"
#include "emulator/ordering.hpp"
#include "emulator/shared.hpp"
#include "runtime/poison.hpp"

// The linker's marks: where the program starts, where its writable data starts, and where it ends.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char __executable_start, __data_start, _end;

namespace hpclab::emulator {
namespace {

// Of a larger launch, the first so many threads and the last block are watched.
constexpr std::uint64_t most_watched_threads = 1 << 18;
constexpr std::size_t most_poisoned_bytes = 1 << 22;
constexpr unsigned most_polls = 1 << 22;

bool is_inspecting = false;

struct Polling {
  const void* address = nullptr;
  std::uint64_t value = 0;
  unsigned thread = 0;
  unsigned count = 0;
} polling;

template <typename T>
bool is_an_argument(T value) {
  const std::vector<std::byte>& closure = running.launch->closure;
  for (std::size_t at = 0; at + sizeof(T) <= closure.size(); at += sizeof(T)) {
    if (std::memcmp(&closure[at], &value, sizeof(T)) == 0) return true;
  }
  return false;
}

std::string verb_of(const Reach& reach) {
  return reach.touch == Touch::read ? "reads " : "writes ";
}
std::string in_thread() { return " in " + name_thread(running.thread); }
Remark launch_site() { return {"launched the kernel.", running.launch->made_at}; }

std::string guess_overrun(const Region& region, const Reach& reach) {
  if (region.space == Space::shared && region.name.empty()) {
    return "The launch's third number is its size, in bytes.";
  }
  if (reach.address < region.start) return "Can the index be negative, or overflow?";
  const bool counts_elements =
      region.bytes < reach.bytes || is_an_argument(static_cast<std::uint32_t>(region.bytes));
  return reach.bytes > 1 && counts_elements
             ? "Was the element count passed as bytes?"
             : "Does every thread check that its index is below the length?";
}

[[noreturn]] void stop_outside(const Region& region, const Reach& reach) {
  const std::string element = verb_of(reach) + name_element(region, reach.address, reach.bytes);
  if (region.is_freed) {
    report_fault({{element + in_thread() + ", after it was freed.", stack_at(reach.site)},
                  {"freed that buffer.", region.freed_at}});
  } else {
    const std::string size =
        region.bytes % reach.bytes == 0 && region.bytes > 0
            ? "length " + std::to_string(region.bytes / reach.bytes)
            : std::to_string(region.bytes) + (region.bytes == 1 ? " byte" : " bytes");
    report_fault(
        {{element + " of " + size + "," + in_thread() + ": out of bounds.", stack_at(reach.site)},
         origin_of(region),
         {guess_overrun(region, reach)}});
  }
  stop_kernel(cudaErrorIllegalAddress);
}

// Constants and a kernel's own static variables lie among the host's. Of those, only one whose
// address was handed to the kernel is known to be the host's.
void inspect_unknown_memory(const Reach& reach) {
  const void* address = reach.address;
  if (address >= &__executable_start && address < &_end &&
      (address < &__data_start || !is_an_argument(address))) {
    return;
  }
  constexpr std::uintptr_t near_null = 1U << 20;
  const bool is_null = reinterpret_cast<std::uintptr_t>(address) < near_null;
  report_fault(
      {{verb_of(reach) + (is_null ? "through a null pointer" : "memory that is not the device's") +
            "," + in_thread() + ".",
        stack_at(reach.site)},
       launch_site(),
       {is_null ? "" : "Was it given a host pointer, or is the index far out of bounds?"}});
  stop_kernel(cudaErrorIllegalAddress);
}

// Threads take turns only where they wait for each other, so nothing would ever end such a loop.
void refuse_endless_polling(const Reach& reach) {
  std::uint64_t value = 0;
  std::memcpy(&value, reach.address, std::min(reach.bytes, sizeof(value)));
  if (polling.address != reach.address || polling.value != value ||
      polling.thread != running.thread) {
    polling = {reach.address, value, running.thread};
  }
  if (++polling.count < most_polls) return;
  emit(EventKind::refused, "a thread that spins until a later one has run", stack_at(reach.site));
  stop_kernel(cudaErrorLaunchTimeout);
}

}  // namespace

void start_inspecting() { is_watching = is_inspecting = true; }
bool is_inspected() { return is_inspecting; }

void inspect_new(Region& region) {
  if (!is_inspecting || region.space == Space::shared || !region.name.empty()) return;
  region.made_at = current_stack();
  if (region.space != Space::device) return;
  std::memset(region.start, device_poison, std::min(region.bytes, most_poisoned_bytes));
}

void inspect_host_write(const void* address, std::size_t bytes) {
  Region* region = is_inspecting ? region_at(address) : nullptr;
  if (region == nullptr) return;
  const std::ptrdiff_t offset = static_cast<const std::byte*>(address) - region->start;
  region->history.mark_filled(static_cast<std::size_t>(offset), bytes);
}

void inspect_launch() {
  order_launch();
  size_dynamic_shared(running.launch->shared_bytes);
}

void inspect_block() {
  if (!is_inspecting) return;
  const bool was_watching = is_watching;
  const bool watches = running.block * running.launch->threads() < most_watched_threads ||
                       running.block + 1 == running.launch->blocks();
  if (watches != was_watching) {
    // What the blocks in between write and signal is not known.
    for (Region* region : allocations()) region->history.mark_filled(0, region->bytes);
    order_launch();
    is_watching = watches;
  }
  if (!watches) return;
  order_new_block();
  poison_shared();
  polling = {};
}

void inspect_end_of_launch() {
  judge_last_write();
  is_watching = is_inspecting;
  end_findings_of_launch();
}

void inspect_kernel_access(const Reach& reach) {
  if (is_local_address(reach.address) || reach.bytes == 0) return;
  Region* region = region_near(reach.address);
  if (region == nullptr) return inspect_unknown_memory(reach);
  if (region->is_freed || !region->holds(reach.address, reach.bytes)) stop_outside(*region, reach);
  if (reach.qualifier == Qualifier::is_volatile || reach.touch > Touch::write) {
    refuse_endless_polling(reach);
    if (reach.touch != Touch::read) note_signal();
  }
  record_access(*region, reach);
}

void inspect_host_access(const Reach& reach) {
  if (reach.bytes > 0) report_host_access(verb_of(reach), reach.address, current_stack());
}

void report_host_access(const std::string& verb, const void* address, const Stack& stack) {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  const Region* region = region_near(address);
  if (region == nullptr) return;
  report_fault({{verb + "a device buffer on the host.", stack},
                origin_of(*region),
                {"The host reaches device memory only through cudaMemcpy."}});
  _exit(1);  // a real program crashes here
}

}  // namespace hpclab::emulator
