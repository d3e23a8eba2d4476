// Keeps device memory out of reach between pieces of work. That shows the accesses of host code
// which the stand-in for nvcc did not compile: a .cpp file's, and MPI's.
#pragma once

namespace hpclab::emulator {

// While one lives, device memory is open. It does nothing in an uninspected program.
class Unsealed {
 public:
  Unsealed();
  Unsealed(const Unsealed&) = delete;
  Unsealed& operator=(const Unsealed&) = delete;
  ~Unsealed();
};

}  // namespace hpclab::emulator
