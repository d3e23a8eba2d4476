// Turns AddressSanitizer's report into a sentence, with the lines that allocated and freed the
// memory.

#include <fcntl.h>
#include <sanitizer/asan_interface.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>

#include "runtime/events.hpp"
#include "runtime/last_words.hpp"
#include "sanitizer/finding.hpp"

extern "C" char etext;  // the linker's name for the end of the program's own code

namespace hpclab::sanitizer {
namespace {

char* culprit = nullptr;  // the address that the current report is about

// The variable or the allocation that is nearest to the culprit.
struct Region {
  std::string_view kind;
  std::string name;
  char* start;
  std::size_t bytes;
};

Region nearest_region() {
  std::array<char, 128> name{};
  void* start = nullptr;
  std::size_t bytes = 0;
  const char* kind = __asan_locate_address(culprit, name.data(), name.size(), &start, &bytes);
  return {kind, name.data(), static_cast<char*>(start), bytes};
}

Stack recorded_stack(decltype(__asan_get_alloc_stack) get) {
  Stack stack;
  int thread = 0;
  stack.size = get(culprit, stack.frames.data(), stack.frames.size(), &thread);
  return stack;
}

std::string in_bytes(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " byte" : " bytes");
}

std::string describe_region(const Region& region) {
  if (region.kind == "heap") return "an allocation of " + in_bytes(region.bytes);
  if (region.name.empty() || region.name.front() == '<') return "a local array or a temporary";
  return "`" + region.name + "`, which has " + in_bytes(region.bytes);
}

std::string describe_access(std::string_view kind) {
  const std::string verb = __asan_get_report_access_type() == 0 ? "read " : "wrote ";
  if (const FencedArray* array = array_around(culprit)) {
    return verb + array->name() + "[" + std::to_string(array->index_at(culprit).value_or(0)) +
           "]; the length of " + array->name() + " is " + std::to_string(array->count());
  }
  if (kind == "heap-use-after-free") return verb + "memory that had been freed";
  const Region region = nearest_region();
  if (kind.starts_with("stack-use-after")) {
    const bool has_name = !region.name.empty() && region.name.front() != '<';
    return verb + (has_name ? "`" + region.name + "`" : "a temporary") +
           (kind.ends_with("return") ? " after its function had returned" : " outside its scope");
  }
  if (region.start == nullptr) return verb + "outside " + describe_region(region);
  return verb + (culprit < region.start ? "before the start" : "past the end") + " (at byte " +
         std::to_string(culprit - region.start) + ") of " + describe_region(region);
}

std::string describe_error(std::string_view kind) {
  if (kind == "double-free") return "freed memory that had already been freed";
  if (kind == "bad-free") return "freed a pointer that did not come from new or malloc";
  if (kind == "alloc-dealloc-mismatch" || kind == "new-delete-type-mismatch") {
    return "freed memory in the wrong way: new goes with delete, new[] with delete[], and malloc "
           "with free";
  }
  if (kind.ends_with("-param-overlap")) {
    return "gave " + std::string(kind.substr(0, kind.find('-'))) + " two ranges that overlap";
  }
  if (kind == "negative-size-param") return "gave a negative size to a function such as memcpy";
  if (kind == "allocation-size-too-big" || kind == "out-of-memory") {
    return "asked for more memory than there is";
  }
  if (__asan_get_report_access_size() > 0) return describe_access(kind);
  return "misused memory (" + std::string(kind) + ")";
}

[[noreturn]] void report_error() {
  accuse(describe_error(__asan_get_report_description()));
  const Stack allocated = recorded_stack(__asan_get_alloc_stack);
  const Stack freed = recorded_stack(__asan_get_free_stack);
  if (allocated.size > 0) emit(EventKind::detail, "allocated it.", allocated);
  if (freed.size > 0) emit(EventKind::detail, "freed it.", freed);
  stop();
}

// An access may begin inside its array. For other errors, only the report's text has the address.
char* find_culprit(const char* report) {
  if (void* start = __asan_get_report_address()) {
    void* first_bad = __asan_region_is_poisoned(start, __asan_get_report_access_size());
    return static_cast<char*>(first_bad != nullptr ? first_bad : start);
  }
  void* address = nullptr;
  if (const char* text = std::strstr(report, "0x")) std::sscanf(text, "%p", &address);
  return static_cast<char*>(address);
}

// What a library does with its own memory is not the student's doing, and the program goes on. If
// it was the student's code that touched that memory, AddressSanitizer gives up, and on_death runs.
void on_report(const char* report) {
  culprit = find_culprit(report);
  const Stack allocated = recorded_stack(__asan_get_alloc_stack);
  const bool is_of_a_library = allocated.size > 1 && allocated.frames[1] > &etext;
  if (!is_of_a_library) report_error();
}

void on_death() {
  if (__asan_report_present() != 0) report_error();
}

[[gnu::constructor(102)]] void take_reports() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it takes a descriptor as a pointer
  __sanitizer_set_report_fd(reinterpret_cast<void*>(open("/dev/null", O_WRONLY | O_CLOEXEC)));
  __asan_set_error_report_callback(on_report);
  __sanitizer_set_death_callback(on_death);
}

}  // namespace
}  // namespace hpclab::sanitizer
