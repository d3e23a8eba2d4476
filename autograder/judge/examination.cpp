#include "judge/examination.hpp"

#include <algorithm>
#include <array>

namespace hpclab {

bool Examination::fail(const Case& problem, const Trial& trial) {
  judgement_.verdict = runner_.verdict(problem, trial);
  return false;
}

bool Examination::fail(const std::string& headline, Lines lines) {
  lines.push_back(job_.repeat_line("check", {"--seed", std::to_string(job_.seed)}));
  judgement_.verdict = failure(headline, lines);
  return false;
}

bool Examination::has_untraced_traffic() const {
  constexpr std::array harmless = {"MPI_Comm_", "MPI_Barrier", "MPI_Wtime", "MPI_Wait", "MPI_Test",
                                   "MPI_Type_", "MPI_Get_",    "MPI_Cart",  "MPI_Dims_"};
  return std::ranges::any_of(subject_.program.untraced_calls, [&](const std::string& name) {
    return name.starts_with("MPI_") && std::ranges::none_of(harmless, [&](const char* start) {
             return name.starts_with(start);
           });
  });
}

}  // namespace hpclab
