#include "present/report.hpp"

#include <fmt/core.h>

#include <kainjow/mustache.hpp>
#include <set>

#include "course/course.hpp"
#include "course/starter.hpp"
#include "course/submission.hpp"
#include "measure/crossover.hpp"
#include "present/markdown.hpp"
#include "present/plot_data.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

using Data = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using List = kainjow::mustache::list;

// As an image, an SVG can run no script, and its ids cannot clash with another's.
std::string data_uri(const std::string& name, const std::string& bytes) {
  std::string uri = name.ends_with(".svg") ? "data:image/svg+xml," : "data:image/png,";
  for (const char byte : bytes) {
    const bool is_plain = std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
                          contains(".,-=/:()", std::string(1, byte));
    uri +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

std::string gigabytes(double bytes_a_second) {
  if (bytes_a_second <= 0) return "–";
  return fmt::format("{:.{}f}", bytes_a_second / 1e9, bytes_a_second < 1e11 ? 1 : 0);
}

Fields crossover_cell(const Lab& lab, const Crossover& crossover) {
  Fields cell{{"text", describe(crossover, lab.work_unit)},
              {"wins", crossover.kind > Crossover::Kind::never}};
  if (crossover.kind != Crossover::Kind::unknown) {
    cell["speedup"] =
        fmt::format("{:.{}f}", crossover.final_speedup, crossover.final_speedup < 10 ? 2 : 0);
  }
  return cell;
}

List crossover_rows(const Lab& lab, const Measurements& measurements) {
  List rows;
  for (const Series& series : measurements.series) {
    const Series* baseline = baseline_for(lab, measurements, series);
    if (baseline == nullptr) continue;
    List cells;
    for (const Span span : {Span::whole_call, Span::with_transfers, Span::compute_alone}) {
      cells.emplace_back(crossover_cell(lab, find_crossover(*baseline, series, span)));
    }
    rows.emplace_back(Fields{{"name", series_name(lab, measurements, series)}, {"cells", cells}});
  }
  return rows;
}

List rivalry_rows(const Lab& lab, const Measurements& measurements) {
  List rows;
  for (const Series& series : measurements.series) {
    const Series* rival = rival_for(measurements, series);
    if (rival == nullptr) continue;
    Fields row = crossover_cell(lab, find_crossover(*rival, series, Span::whole_call));
    row["name"] = series_name(lab, measurements, series);
    row["rival"] = series_name(lab, measurements, *rival);
    rows.emplace_back(row);
  }
  return rows;
}

List program_rows(const Lab& lab, const Measurements& measurements) {
  List rows;
  for (const Series& series : measurements.series) {
    const std::vector<Point> points = series.measured();
    if (points.empty()) continue;
    const Point& last = points.back();
    const double compute_s = last.phase(Phase::compute);
    List phases;
    for (const Phase phase : phases_of(lab)) {
      const double seconds = last.phase(phase);
      phases.emplace_back(seconds > 0 ? format_seconds(seconds) : "–");
    }
    rows.emplace_back(Fields{
        {"name", series_name(lab, measurements, series)},
        {"device", series.setting.device},
        {"kind", series.setting.on_gpu ? "GPU" : "CPU"},
        {"cpu", series.setting.cpu},
        {"work", format_count(last.work)},
        {"median", format_seconds(last.median_s)},
        {"spread", format_seconds(last.min_s) + " to " + format_seconds(last.max_s)},
        {"phases", phases},
        {"bandwidth", gigabytes(compute_s > 0 ? static_cast<double>(last.bytes) / compute_s : 0)},
        {"copy", gigabytes(last.copy_rate)}});
  }
  return rows;
}

List size_rows(const Measurements& measurements) {
  std::set<std::uint64_t> sizes;
  std::vector<const Series*> columns;
  for (const Series& series : measurements.series) {
    const std::vector<Point> points = series.measured();
    if (!points.empty()) columns.push_back(&series);
    for (const Point& point : points) sizes.insert(point.work);
  }
  List rows;
  for (const std::uint64_t work : sizes) {
    List times;
    for (const Series* series : columns) {
      const Point* point = series->at(work);
      times.emplace_back(point == nullptr ? "–" : format_seconds(point->median_s));
    }
    rows.emplace_back(Fields{{"work", format_count(work)}, {"times", times}});
  }
  return rows;
}

List omissions(const Lab& lab, const Measurements& measurements) {
  List lines;
  std::set<std::string> steps;
  for (const Series& series : measurements.series) {
    steps.insert(series.setting.step);
    for (const Point& point : series.points) {
      if (point.repeats > 0) continue;
      lines.emplace_back(fmt::format("{} at {} {} is left out: {}.",
                                     series_name(lab, measurements, series),
                                     format_count(point.work), lab.work_unit, point.note));
    }
  }
  for (const Step& step : lab.steps) {
    if (std::holds_alternative<FunctionStep>(step.task) && !step.bonus &&
        !steps.contains(step.name)) {
      lines.emplace_back(step.name + " was not measured.");
    }
  }
  return lines;
}

List figures(const Lab& lab, const std::vector<Picture>& pictures, const fs::path& work) {
  List list;
  for (const auto& [plot, svg, problem] : pictures) {
    Fields figure{{"title", plot.title}, {"caption", plot.caption}};
    if (!svg.empty()) figure["uri"] = data_uri(".svg", svg);
    if (!problem.empty()) figure["problem"] = printable(problem);
    if (!svg.empty() || !problem.empty()) list.emplace_back(figure);
  }
  for (const Step& step : lab.steps) {
    const auto* task = std::get_if<PlotStep>(&step.task);
    for (const std::string& name : task == nullptr ? Words{} : task->pictures) {
      if (!fs::is_regular_file(work / name) || fs::is_empty(work / name)) continue;
      list.emplace_back(
          Fields{{"title", "Own plot"},
                 {"caption", fmt::format("{}, drawn by {}.", name, step.files.front())},
                 {"uri", data_uri(name, read_file(work / name))}});
      break;
    }
  }
  return list;
}

List answers(const Lab& lab, const fs::path& work) {
  List sections;
  if (is_within(work, solution_folder(lab))) return sections;  // students run the demo too
  for (const Step& step : lab.steps) {
    if (!std::holds_alternative<AnswersStep>(step.task)) continue;
    const Submission submission = read_submission(lab, step, work);
    if (submission.state != Submission::State::written) continue;
    const std::string& name = step.files.front();
    std::string text = trim(without_comments(name, submission.files.at(name)));
    if (text.starts_with("# ")) text.erase(0, text.find('\n'));  // the page has its own heading
    sections.emplace_back(markdown_to_html(text));
  }
  return sections;
}

}  // namespace

std::string render_report(const Lab& lab, const Measurements& measurements,
                          const std::vector<Picture>& pictures, const fs::path& work) {
  const List crossovers = crossover_rows(lab, measurements);
  const bool has_one_host = std::ranges::all_of(
      measurements.series, [](const Series& series) { return series.setting.hosts == 1; });
  const Fields page{{"title", lab.title},
                    {"scaling", lab.scaling},
                    {"has_one_host", has_one_host},
                    {"rivalries", rivalry_rows(lab, measurements)},
                    {"baseline", lab.baseline},
                    {"work_unit", lab.work_unit},
                    {"has_crossovers", !crossovers.empty()},
                    {"crossovers", crossovers},
                    {"programs", program_rows(lab, measurements)},
                    {"sizes", size_rows(measurements)},
                    {"omissions", omissions(lab, measurements)},
                    {"figures", figures(lab, pictures, work)},
                    {"answers", answers(lab, work)}};
  return kainjow::mustache::mustache(read_template("report.html")).render(page);
}

}  // namespace hpclab
