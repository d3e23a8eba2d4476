// Saves the pictures that a lab's checker drew. A checker has only the standard library, so it
// draws in a plain format, and the encoders are here.
#pragma once

#include "support/files.hpp"

namespace hpclab {

// `netpbm` holds binary PGMs of one size (P5, with a maximum of 255), one after another. A .png
// gets the last of them, and a .gif all of them as a looping animation. Throws UsageError if `file`
// has another extension or cannot be written.
void save_pictures(const fs::path& netpbm, const fs::path& file);

}  // namespace hpclab
