#pragma once

#include "runtime/driver.hpp"

namespace hpclab {

// While one of these lives, a crash, an uncaught exception, a call of exit() and the end of the
// time limit each tell the grader where the student's code stood.
class LastWords {
 public:
  explicit LastWords(const Case& loaded);
  LastWords(const LastWords&) = delete;
  LastWords& operator=(const LastWords&) = delete;
  ~LastWords();

  // Gives the next call the whole of the request's time limit.
  static void restart_clock();
  // From here on the driver waits, and the student's function is not what takes the time.
  static void note_return();
};

// The running case's array that has this address, or a fence with it. Null if there is none.
const FencedArray* array_around(const void* address);

}  // namespace hpclab
