// The functions that g++ calls from code compiled with -fsanitize=thread,bounds,alignment. They
// take the place of the sanitizers' own libraries.

#include <emulator_calls.h>
#include <unistd.h>

#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cstring>

#include "emulator/call.hpp"
#include "emulator/findings.hpp"
#include "emulator/grid.hpp"
#include "emulator/inspector.hpp"
#include "emulator/ordering.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,bugprone-macro-parentheses)

// Where AddressSanitizer is linked in, it judges the host's accesses to the heap.
extern "C" [[gnu::weak]] void __asan_loadN(const void* address, std::size_t bytes);
extern "C" [[gnu::weak]] void __asan_storeN(const void* address, std::size_t bytes);

namespace hpclab::emulator {
namespace {

[[gnu::always_inline]] inline void observe(const void* address, std::size_t bytes, Touch touch,
                                           Qualifier form = Qualifier::none) {
  if (!is_watching.load(std::memory_order_relaxed)) return;
  if (is_in_kernel) {
    inspect_kernel_access({address, bytes, touch, __builtin_return_address(0), form});
  } else if (is_device_address(address)) {
    inspect_host_access({address, bytes, touch, __builtin_return_address(0)});
  } else if (__asan_loadN != nullptr) {
    (touch == Touch::read ? __asan_loadN : __asan_storeN)(address, bytes);
  }
}

// These follow the layouts in libsanitizer's ubsan_handlers.h and ubsan_value.h.
struct SourceLocation {
  const char* file;
  std::uint32_t line;
  std::uint32_t column;
};

struct TypeDescriptor {
  std::uint16_t kind;
  std::uint16_t info;  // for an integer, the lowest bit says that it is signed
  char name;           // the first letter
};

struct TypedCheck {
  SourceLocation location;
  const TypeDescriptor* type;
};

struct BoundsCheck : TypedCheck {
  const TypeDescriptor* index_type;
};

std::string index_text(const TypeDescriptor& type, std::uintptr_t index) {
  const unsigned unused_bits = 64 - (1U << (type.info >> 1));
  if ((type.info & 1) == 0) return std::to_string(index);
  return std::to_string(static_cast<std::int64_t>(index << unused_bits) >> unused_bits);
}

}  // namespace

extern "C" {

void __tsan_init() { start_inspecting(); }
void __tsan_vptr_update(void* /*object*/, void* /*table*/) {}
void __tsan_read_range(const void* address, size_t bytes) { observe(address, bytes, Touch::read); }
void __tsan_write_range(void* address, size_t bytes) { observe(address, bytes, Touch::write); }

#define HPCLAB_HOOKS(verb, bytes)                                                    \
  void __tsan_##verb##bytes(void* address) { observe(address, bytes, Touch::verb); } \
  void __tsan_volatile_##verb##bytes(void* address) {                                \
    observe(address, bytes, Touch::verb, Qualifier::is_volatile);                    \
  }

#define HPCLAB_ACCESSES(bytes) HPCLAB_HOOKS(read, bytes) HPCLAB_HOOKS(write, bytes)

HPCLAB_ACCESSES(1)
HPCLAB_ACCESSES(2)
HPCLAB_ACCESSES(4)
HPCLAB_ACCESSES(8)
HPCLAB_ACCESSES(16)

// The host's std::atomic arrives here too.
#define HPCLAB_UPDATE(bits, T, name, builtin)                          \
  T __tsan_atomic##bits##_##name(T* address, T value, int /*order*/) { \
    return builtin(address, value, __ATOMIC_SEQ_CST);                  \
  }

#define HPCLAB_COMPARE(bits, T, name)                                                              \
  bool __tsan_atomic##bits##_compare_exchange_##name(T* address, T* expected, T value, int, int) { \
    return __atomic_compare_exchange_n(address, expected, value, false, __ATOMIC_SEQ_CST,          \
                                       __ATOMIC_SEQ_CST);                                          \
  }

#define HPCLAB_ATOMICS(bits, T)                                   \
  T __tsan_atomic##bits##_load(const T* address, int /*order*/) { \
    return __atomic_load_n(address, __ATOMIC_SEQ_CST);            \
  }                                                               \
  HPCLAB_UPDATE(bits, T, store, __atomic_exchange_n)              \
  HPCLAB_UPDATE(bits, T, exchange, __atomic_exchange_n)           \
  HPCLAB_UPDATE(bits, T, fetch_add, __atomic_fetch_add)           \
  HPCLAB_UPDATE(bits, T, fetch_sub, __atomic_fetch_sub)           \
  HPCLAB_UPDATE(bits, T, fetch_and, __atomic_fetch_and)           \
  HPCLAB_UPDATE(bits, T, fetch_or, __atomic_fetch_or)             \
  HPCLAB_UPDATE(bits, T, fetch_xor, __atomic_fetch_xor)           \
  HPCLAB_UPDATE(bits, T, fetch_nand, __atomic_fetch_nand)         \
  HPCLAB_COMPARE(bits, T, strong)                                 \
  HPCLAB_COMPARE(bits, T, weak)

// NOLINTBEGIN(readability-non-const-parameter): the builtins write through them
HPCLAB_ATOMICS(8, std::uint8_t)
HPCLAB_ATOMICS(16, std::uint16_t)
HPCLAB_ATOMICS(32, std::uint32_t)
HPCLAB_ATOMICS(64, std::uint64_t)
// NOLINTEND(readability-non-const-parameter)

void __tsan_atomic_thread_fence(int /*order*/) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
void __tsan_atomic_signal_fence(int /*order*/) {}

// These two are wrappers, since UBSan's own library may be linked in beside them.
void __wrap___ubsan_handle_out_of_bounds(const BoundsCheck* check, std::uintptr_t index) {
  const std::scoped_lock lock(lasting<std::recursive_mutex>());
  report_fault(
      {{"uses index " + index_text(*check->index_type, index) + " of an array of type " +
            &check->type->name + (is_in_kernel ? ", in " + name_thread(running.thread) : "") +
            ": out of bounds.",
        stack_at(__builtin_return_address(0))}});
  if (is_in_kernel) stop_kernel(cudaErrorIllegalAddress);
  _exit(1);
}

// A GPU's compiler puts a thread's own arrays wherever they are needed.
void __wrap___ubsan_handle_type_mismatch_v1(const TypedCheck* check, const void* address) {
  if (!is_in_kernel || region_at(address) == nullptr) return;
  report_fault(
      {{"uses " + name_element(*region_at(address), address, 1) + " as a " + &check->type->name +
            ", in " + name_thread(running.thread) + ". That address is misaligned for the type.",
        stack_at(__builtin_return_address(0))}});
  stop_kernel(cudaErrorMisalignedAddress);
}

void* __emulator_memmove(void* to, const void* from, size_t bytes) {
  observe(from, bytes, Touch::read);
  observe(to, bytes, Touch::write);
  return std::memmove(to, from, bytes);
}

void* __emulator_memset(void* to, int value, size_t bytes) {
  observe(to, bytes, Touch::write);
  return std::memset(to, value, bytes);
}

void __emulator_atomic(const void* address, size_t bytes, __emulator::Atomic kind) {
  observe(address, bytes, kind == __emulator::Atomic::publish ? Touch::publish : Touch::accumulate);
}

void __emulator_fence() { note_fence(); }

void __emulator_trap() { stop_kernel(cudaErrorLaunchFailure); }

[[noreturn]] void __emulator_assert_fail(const char* condition, const char* file, unsigned line,
                                         const char* function) {
  if (!is_in_kernel) __assert_fail(condition, file, line, function);
  std::fprintf(stderr, "%s:%u: Assertion `%s` failed in %s.\n", file, line, condition,
               name_thread(running.thread).c_str());
  stop_kernel(cudaErrorAssert);
}

}  // extern "C"
}  // namespace hpclab::emulator

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,bugprone-macro-parentheses)
