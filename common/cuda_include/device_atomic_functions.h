// Atomics and fences. One thread runs at a time, so a read and then a write is atomic.
#pragma once

#include "device_warp_functions.h"

namespace __emulator {

// The inspector must not take this for a plain read and a plain write.
template <typename T, typename Update>
[[gnu::no_sanitize("thread")]] T replace(T* address, Update update) {
  const T old = *address;
  *address = update(old);
  return old;
}

}  // namespace __emulator

#define HPCLAB_ATOMIC_AS(name, T, kind, result)                                              \
  HPCLAB_INLINE T name(T* address, T value) {                                                \
    __emulator_atomic(address, sizeof(T), __emulator::Atomic::kind);                         \
    return __emulator::replace(address, [value]([[maybe_unused]] T old) { return result; }); \
  }

#define HPCLAB_ATOMIC(name, T, kind, result)              \
  HPCLAB_ATOMIC_AS(atomic##name, T, kind, result)         \
  HPCLAB_ATOMIC_AS(atomic##name##_block, T, kind, result) \
  HPCLAB_ATOMIC_AS(atomic##name##_system, T, kind, result)

#define HPCLAB_CAS_AS(name, T)                                                                 \
  HPCLAB_INLINE T name(T* address, T expected, T value) {                                      \
    __emulator_atomic(address, sizeof(T), __emulator::Atomic::publish);                        \
    return __emulator::replace(address, [=](T old) { return old == expected ? value : old; }); \
  }

#define HPCLAB_ORDERED_ATOMICS(T)                           \
  HPCLAB_ATOMIC(Min, T, publish, value < old ? value : old) \
  HPCLAB_ATOMIC(Max, T, publish, old < value ? value : old) \
  HPCLAB_ATOMIC(And, T, publish, (old & value))             \
  HPCLAB_ATOMIC(Or, T, publish, old | value)                \
  HPCLAB_ATOMIC(Xor, T, accumulate, old ^ value)

#define HPCLAB_INTEGER_ATOMICS(T)                \
  HPCLAB_ORDERED_ATOMICS(T)                      \
  HPCLAB_ATOMIC(Add, T, accumulate, old + value) \
  HPCLAB_ATOMIC(Exch, T, publish, value)         \
  HPCLAB_CAS_AS(atomicCAS, T)                    \
  HPCLAB_CAS_AS(atomicCAS_block, T)              \
  HPCLAB_CAS_AS(atomicCAS_system, T)

HPCLAB_INTEGER_ATOMICS(int)
HPCLAB_INTEGER_ATOMICS(unsigned)
HPCLAB_INTEGER_ATOMICS(unsigned long long)
HPCLAB_ORDERED_ATOMICS(long long)
HPCLAB_CAS_AS(atomicCAS, unsigned short)
HPCLAB_ATOMIC(Sub, int, accumulate, old - value)
HPCLAB_ATOMIC(Sub, unsigned, accumulate, old - value)
HPCLAB_ATOMIC(Inc, unsigned, accumulate, old >= value ? 0 : old + 1)
HPCLAB_ATOMIC(Dec, unsigned, accumulate, old == 0 || old > value ? value : old - 1)
HPCLAB_ATOMIC(Add, float, accumulate, old + value)
HPCLAB_ATOMIC(Add, double, accumulate, old + value)
HPCLAB_ATOMIC(Exch, float, publish, value)

#undef HPCLAB_INTEGER_ATOMICS
#undef HPCLAB_ORDERED_ATOMICS
#undef HPCLAB_CAS_AS
#undef HPCLAB_ATOMIC
#undef HPCLAB_ATOMIC_AS

inline void __threadfence() { __emulator_fence(); }
inline void __threadfence_block() { __emulator_fence(); }
inline void __threadfence_system() { __emulator_fence(); }
