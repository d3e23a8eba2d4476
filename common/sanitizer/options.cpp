// How AddressSanitizer runs in an inspected program, and in the probe that tries it first.

#include <sanitizer/asan_interface.h>

extern "C" const char* __asan_default_options() {
  return
      // The driver has its own words for a crash, and its page traps are no crashes at all.
      "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
      // The libraries of MPI and OpenCL leak, and may have mistakes that are not the student's.
      "detect_leaks=0:detect_odr_violation=0:strict_memcmp=0:halt_on_error=0:"
      // GPU drivers map memory into the gap, and load libraries with thread-local variables.
      "protect_shadow_gap=0:intercept_tls_get_addr=0:"
      // Freed memory counts against the step's limit while it is held back.
      "quarantine_size_mb=32:"
      // The grader looks addresses up, and only those that it shows.
      "symbolize=0:"
      "allocator_may_return_null=1:detect_stack_use_after_return=1";
}
