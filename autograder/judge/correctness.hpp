#pragma once

#include <vector>

#include "judge/runner.hpp"

namespace hpclab {

// Each of these adds its notes and flags to the judgement, and sets the verdict if it returns
// false.

// `cases` is not empty, and rises. An MPI step runs them with each of the lab's numbers of ranks.
bool passes_small_cases(const Job& job, const Subject& subject, const std::vector<Case>& cases,
                        Judgement& judgement);

// The answer has to be right, and the work of the device or of all the ranks.
bool passes_large_case(const Job& job, const Subject& subject, const Case& large,
                       Judgement& judgement);

}  // namespace hpclab
