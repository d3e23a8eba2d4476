#pragma once

#include "emulator/call.hpp"
#include "emulator/regions.hpp"

namespace hpclab::emulator {

// Frees every allocation, and gives each variable its first value again.
void reset_memory();

// The __device__, __constant__ or __managed__ variable that starts here, or null.
Region* symbol_at(const void* symbol);

template <typename Body>
cudaError_t with_symbol(const void* symbol, Body body) {
  return call([&] {
    const Region* region = symbol_at(symbol);
    return region == nullptr ? cudaErrorInvalidSymbol : body(*region);
  });
}

}  // namespace hpclab::emulator
