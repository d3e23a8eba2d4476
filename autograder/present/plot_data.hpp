#pragma once

#include <span>
#include <string>

#include "course/lab.hpp"
#include "measure/timings.hpp"

namespace hpclab {

// The phases that a lab's report shows.
std::span<const Phase> phases_of(const Lab& lab);

// The measurements as gnuplot variables and data blocks. templates/data.gp describes them.
std::string plot_data(const Lab& lab, const Measurements& measurements);

}  // namespace hpclab
