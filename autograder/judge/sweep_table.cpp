#include "judge/sweep_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "support/csv.hpp"

namespace hpclab {

std::string SweepTable::csv() const {
  std::string text = csv_line(header);
  for (const Words& row : rows) text += csv_line(row);
  return text;
}

SweepTable invent_table(const SweepStep& task, std::uint64_t seed, std::size_t choice) {
  std::mt19937_64 random(seed);
  std::uniform_real_distribution<double> wobble(1, 1.4);
  SweepTable table{{task.size_column}};
  for (const SweepColumn& column : task.columns) table.header.push_back(column.name);
  for (const double scale : {1e3, 1e4, 1e5, 1e6, 1e7}) {
    const double argument = std::round(std::pow(scale, 1 / task.size_power) * wobble(random));
    table.arguments.push_back(fmt::format("{:.0f}", argument));
    Words& row = table.rows.emplace_back(
        Words{fmt::format("{:.15g}", std::pow(argument, task.size_power) / task.size_unit)});
    for (std::size_t i = 0; i < task.columns.size(); ++i) {
      const std::size_t program = std::min(choice, task.columns[i].programs.size() - 1);
      const double factor = std::exp2(static_cast<double>(program * task.columns.size() + i));
      row.push_back(fmt::format("{:.9f}", std::sqrt(scale) * 1e-5 * factor * wobble(random)));
    }
  }
  return table;
}

bool is_about(double actual, double expected) {
  return std::abs(actual - expected) <= 0.005 * std::abs(expected);
}

}  // namespace hpclab
