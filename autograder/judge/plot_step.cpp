// A gnuplot script. It is judged by what it draws from a made-up table, not by how it is written.

#include <fmt/core.h>

#include <algorithm>

#include "judge/diagnosis.hpp"
#include "judge/drawing.hpp"
#include "judge/steps.hpp"
#include "judge/sweep_table.hpp"
#include "judge/workbench.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

// A number counts only as a whole: "16 ranks" does not have "1".
bool has_word(const std::string& text, const std::string& word) {
  const auto splits_number = [&](std::size_t at) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return at > 0 && at < text.size() && is_digit(text[at - 1]) && is_digit(text[at]);
  };
  for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    if (!splits_number(at) && !splits_number(at + word.size())) return true;
  }
  return false;
}

bool mentions(const std::string& text, const Words& words) {
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return has_word(lower(text), lower(word)); });
}

Lines check_label(const std::string& axis, const std::string& label, const Words& words) {
  if (mentions(label, words)) return {};
  return {fmt::format("The {} axis {}. Its label needs one of these words: {}.", axis,
                      label.empty() ? "has no label" : "is labelled \"" + label + "\"",
                      join(words, ", "))};
}

// What the label's unit multiplies seconds by. Nothing if it names none.
std::optional<double> unit_scale(const PlotStep& task, const std::string& label) {
  std::string spaced = lower(label);
  for (char& letter : spaced) {
    if (contains("()[],/:._", std::string(1, letter))) letter = ' ';
  }
  for (const std::string& word : split(spaced, ' ')) {
    if (task.y_units.contains(word)) return task.y_units.at(word);
  }
  return std::nullopt;
}

bool follows(const Curve& curve, const SweepTable& table, std::size_t column, double scale) {
  return curve.points.size() == table.rows.size() &&
         std::equal(curve.points.begin(), curve.points.end(), table.rows.begin(),
                    [&](const PlottedPoint& point, const Words& row) {
                      return is_about(point.x, std::stod(row[0])) &&
                             is_about(point.y, std::stod(row[column]) * scale);
                    });
}

Lines describe_missing_curve(const Drawing& drawing, const SweepTable& table, std::size_t column,
                             double scale) {
  const Words& first = table.rows.front();
  Lines lines{fmt::format(
      "No curve has {} on X and the times of {} on Y. It would have {}, from ({}, {:g}).",
      table.header[0], table.header[column], counted(table.rows.size(), "point"), first[0],
      std::stod(first[column]) * scale)};
  for (const Curve& curve : drawing.curves) {
    lines.push_back(
        fmt::format("\"{}\" has {}", curve.title, counted(curve.points.size(), "point")));
    lines.back() += curve.points.empty()
                        ? "."
                        : fmt::format(", from ({:g}, {:g}).", curve.points[0].x, curve.points[0].y);
  }
  return lines;
}

bool also_titles_another(const std::string& title, const Drawing& drawing, const SweepTable& table,
                         std::size_t column, double scale) {
  return std::ranges::any_of(drawing.curves, [&](const Curve& curve) {
    return curve.title == title && !follows(curve, table, column, scale);
  });
}

Lines check_curve(const PlotStep& task, const Drawing& drawing, const SweepTable& table,
                  std::size_t column) {
  const std::string& name = table.header[column];
  const double scale = unit_scale(task, drawing.y_label).value_or(1);
  Lines findings = describe_missing_curve(drawing, table, column, scale);
  for (const Curve& curve : drawing.curves) {
    if (!follows(curve, table, column, scale)) {
      if (std::any_of(task.y_units.begin(), task.y_units.end(), [&](const auto& unit) {
            return follows(curve, table, column, unit.second);
          })) {
        findings = {fmt::format(
            "The times of {} are not in the unit of the label \"{}\". The table has seconds.", name,
            drawing.y_label)};
      }
      continue;
    }
    if (!std::all_of(curve.points.begin(), curve.points.end(),
                     [](const PlottedPoint& point) { return point.is_visible; })) {
      findings = {"Points of " + name + " lie outside the axes. Is a range fixed?"};
    } else if (!mentions(curve.title, task.curves.at(name))) {
      findings = {
          fmt::format("The curve of {} is titled \"{}\". Its title needs one of these words: {}.",
                      name, curve.title, join(task.curves.at(name), ", "))};
    } else if (also_titles_another(curve.title, drawing, table, column, scale)) {
      findings = {
          fmt::format("The curve of {} shares its title \"{}\" with another.", name, curve.title)};
    } else {
      return {};
    }
  }
  return findings;
}

Lines check_drawing(const PlotStep& task, const Drawing& drawing, const SweepTable& table) {
  if (drawing.curves.empty()) return {"It plots nothing."};
  Lines findings = check_label("X", drawing.x_label, task.x_label);
  append(findings, check_label("Y", drawing.y_label, task.y_label));
  if (findings.empty() && !unit_scale(task, drawing.y_label)) {
    findings.push_back(
        fmt::format("The Y axis is labelled \"{}\", with no unit, such as (s).", drawing.y_label));
  }
  if (task.logarithmic && !drawing.has_log_x) {
    findings.emplace_back("The X axis is not logarithmic.");
  }
  if (task.logarithmic && !drawing.has_log_y) {
    findings.emplace_back("The Y axis is not logarithmic.");
  }
  if (!drawing.has_key) {
    findings.emplace_back("The key is switched off, so no curve shows its title.");
  }
  for (std::size_t column = 1; column < table.header.size() && findings.empty(); ++column) {
    findings = check_curve(task, drawing, table, column);
  }
  return findings;
}

}  // namespace

Judgement judge(const Job& job, const PlotStep& task, const Files& files) {
  const auto& sweep = std::get<SweepStep>(job.lab.step(task.reads).task);
  const SweepTable table = invent_table(sweep, job.seed);
  const std::string& script = job.step.files.front();
  const Workbench bench(job, files);
  bench.put(sweep.table, table.csv());
  const Words words{"gnuplot", script};
  const Outcome drawn = bench.run(words, job.step.call_seconds);
  if (!drawn.succeeded()) return {failure("does not run", describe_failed_command(words, drawn))};
  const bool has_picture =
      std::any_of(task.pictures.begin(), task.pictures.end(),
                  [&](const std::string& name) { return !bench.take(name).value_or("").empty(); });

  bench.put("script.gp", up_to_last_plot(files.at(script)));
  bench.put("inspect.gp", read_template("inspect.gp"));
  bench.run({"gnuplot", "inspect.gp"}, job.step.call_seconds);
  const Drawing drawing =
      parse_drawing(bench.take("settings.txt").value_or(""), bench.take("points.txt").value_or(""));
  Lines findings = check_drawing(task, drawing, table);
  if (findings.empty() && !has_picture) {
    findings = {"It made no " + join(task.pictures, " or ") + "."};
  }
  if (findings.empty()) {
    return {{.headline = "labels and data of " + counted(task.curves.size(), "curve")}};
  }
  append(findings, quote_output(drawn.err));
  return {failure("with a made-up " + sweep.table, findings)};
}

}  // namespace hpclab
