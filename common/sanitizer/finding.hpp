// What the sanitizers' hooks share.
#pragma once

#include <string>

namespace hpclab::sanitizer {

// Fails the call at the current line. `deed` is the rest of a sentence that starts with that line,
// without its full stop. If several threads get here, the first goes on and the others wait.
void accuse(const std::string& deed);

// Ends the process, before a sanitizer can print its own report.
[[noreturn]] void stop();

}  // namespace hpclab::sanitizer
