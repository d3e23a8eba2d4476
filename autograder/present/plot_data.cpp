#include "present/plot_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <numeric>

#include "measure/crossover.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

using Data = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using List = kainjow::mustache::list;

// gnuplot runs what stands in backquotes, and expands @macros. Single quotes stop both, but its
// scanner loses count of them after a backslash or beside another quote, so those are replaced.
std::string gnuplot_text(const std::string& text) {
  std::string safe = printable(text);
  for (const auto& [from, to] : std::initializer_list<std::pair<const char*, const char*>>{
           {"'", "’"}, {"`", "‘"}, {"\"", "”"}, {"\\", "∖"}, {"\n", " "}}) {
    safe = replace_all(safe, from, to);
  }
  return "'" + safe + "'";
}

std::string number(double value) { return value > 0 ? fmt::format("{:.6g}", value) : "NaN"; }

std::string point_rows(const Series& series, const Series* baseline) {
  std::string rows;
  for (const Point& point : series.measured()) {
    const Point* other = baseline == nullptr ? nullptr : baseline->at(point.work);
    rows +=
        fmt::format("{} {} {} {} {} {} {} {}\n", point.work, point.bytes, number(point.median_s),
                    number(point.min_s), number(point.max_s), number(point.phase(Phase::compute)),
                    number(other == nullptr ? 0 : other->median_s), number(point.copy_rate));
  }
  return rows + "\n\n";
}

// Medians of the parts need not add up to the median of the whole.
std::string phase_edges(const Lab& lab, const Point& point) {
  const double whole =
      std::max(point.median_s, std::accumulate(point.phases_s.begin(), point.phases_s.end(), 0.0));
  std::string row = "0";
  double edge = 0;
  for (const Phase phase : phases_of(lab)) {
    edge += point.phase(phase);
    row += fmt::format(" {:.3f}", 100 * edge / whole);
  }
  return row + " 100\n";
}

// Whether it has the fewest or the most ranks of its step's series.
bool is_outermost(const Measurements& measurements, const Setting& own) {
  const auto any = [&](auto beyond) {
    return std::ranges::any_of(measurements.series, [&](const Series& other) {
      return other.setting.step == own.step && other.setting.latency_s == own.latency_s &&
             beyond(other.setting.ranks, own.ranks);
    });
  };
  return (own.latency_s == 0 && !any(std::less())) || !any(std::greater());
}

std::string step_number(const Lab& lab, const Setting& setting) {
  return std::to_string(std::ranges::find(lab.steps, setting.step, &Step::name) -
                        lab.steps.begin() + 1);
}

// A curve of the speed-up against ranks, at the largest size that all of its points have.
struct Scaling {
  const Series* one_rank;
  double latency_s;
  std::vector<const Series*> several;
};

std::vector<Scaling> find_scalings(const Measurements& measurements) {
  std::vector<Scaling> scalings;
  for (const Series& series : measurements.series) {
    const Series* one_rank = one_rank_of(measurements, series);
    if (one_rank == nullptr || series.setting.ranks == 1) continue;
    auto curve = std::ranges::find_if(scalings, [&](const Scaling& other) {
      return other.one_rank == one_rank && other.latency_s == series.setting.latency_s;
    });
    if (curve == scalings.end()) {
      curve = scalings.insert(curve, {one_rank, series.setting.latency_s});
    }
    curve->several.push_back(&series);
    std::ranges::sort(curve->several, {}, [](const Series* other) { return other->setting.ranks; });
  }
  return scalings;
}

void add_scalings(const Lab& lab, const Measurements& measurements, Data& data) {
  List curves;
  std::string rows;
  for (const Scaling& curve : find_scalings(measurements)) {
    std::vector<Point> points = curve.one_rank->measured();
    std::erase_if(points, [&](const Point& point) {
      return std::ranges::any_of(
          curve.several, [&](const Series* other) { return other->at(point.work) == nullptr; });
    });
    if (points.empty()) continue;
    const Point& largest = points.back();
    rows += "1 1\n";
    for (const Series* series : curve.several) {
      rows += fmt::format("{} {}\n", series->setting.ranks,
                          number(largest.median_s / series->at(largest.work)->median_s));
    }
    rows += "\n\n";
    const Series& widest = *curve.several.back();
    const std::string name = replace_all(series_name(lab, measurements, widest),
                                         counted(widest.setting.ranks, "rank"), largest.size);
    curves.emplace_back(Fields{{"number", std::to_string(curves.size() + 1)},
                               {"name", gnuplot_text(name)},
                               {"step", step_number(lab, widest.setting)}});
  }
  data.set("scalings", curves);
  data.set("scaling_count", std::to_string(curves.size()));
  data.set("scaling", rows);
}

// Each rank takes a row of the picture, so beyond two only the fewest are drawn.
void add_timelines(const Lab& lab, const Measurements& measurements, Data& data) {
  std::vector<std::pair<const Series*, const Point*>> recorded;
  unsigned fewest = std::numeric_limits<unsigned>::max();
  for (const Series& series : measurements.series) {
    const auto largest = std::find_if(series.points.rbegin(), series.points.rend(),
                                      [](const Point& point) { return !point.timeline.empty(); });
    if (largest == series.points.rend()) continue;
    recorded.emplace_back(&series, &*largest);
    fewest = std::min(fewest, series.setting.ranks);
  }
  List panels;
  std::string rows;
  for (const auto& [series, point] : recorded) {
    if (series->setting.ranks > std::max(fewest, 2U)) continue;
    for (const Bar& bar : point->timeline) {
      rows += fmt::format("{} {} {} {:.6g} {:.6g}\n", panels.size() + 1, bar.rank,
                          index_of(bar.phase) + 1, bar.start_s, bar.end_s);
    }
    panels.emplace_back(Fields{
        {"number", std::to_string(panels.size() + 1)},
        {"ranks", std::to_string(std::min(series->setting.ranks, ranks_on_timeline))},
        {"name", gnuplot_text(series_name(lab, measurements, *series) + ", " + point->size)}});
  }
  data.set("timelines", panels);
  data.set("timeline_count", std::to_string(panels.size()));
  data.set("timeline", rows);
}

}  // namespace

std::span<const Phase> phases_of(const Lab& lab) {
  return std::span(all_phases).first(lab.scaling ? all_phases.size() : index_of(Phase::exchange));
}

std::string plot_data(const Lab& lab, const Measurements& measurements) {
  std::map<std::string, std::string> texts;
  Data all = Data::type::list;
  std::size_t count = 0;
  for (const Series& series : measurements.series) {
    const std::vector<Point> points = series.measured();
    if (points.empty()) continue;
    const Series* baseline = baseline_for(lab, measurements, series);
    const std::string index = std::to_string(++count);
    const std::string name = series_name(lab, measurements, series);
    const Point& last = points.back();
    Data entry("number", index);
    entry.set("name", gnuplot_text(name));
    entry.set("step", step_number(lab, series.setting));
    entry.set("delayed", series.setting.latency_s > 0 ? "1" : "0");
    entry.set("ranks", std::to_string(series.setting.ranks));
    entry.set("phases_label",
              gnuplot_text(fmt::format("{}: {} for {} {}", name, format_seconds(last.median_s),
                                       format_count(last.work), lab.work_unit)));
    all.push_back(entry);
    texts["points"] += point_rows(series, baseline);
    texts["shown"] += index + " ";
    const bool compared =
        baseline != nullptr &&
        find_crossover(*baseline, series, Span::whole_call).kind != Crossover::Kind::unknown;
    if (compared) texts["compared"] += index + " ";
    if (compared && series.setting.ranks > 1) texts["parallel"] += index + " ";
    const bool outermost = is_outermost(measurements, series.setting);
    if (outermost) texts["outermost"] += index + " ";
    if (last.phase(Phase::compute) > 0 && (outermost || !lab.scaling)) {
      texts["timed"] += index + " ";
      texts["phases"] += phase_edges(lab, last);
    }
  }
  Data data("series", all);
  data.set("count", std::to_string(count));
  data.set("work_unit", gnuplot_text(lab.work_unit));
  data.set("phase_count", std::to_string(phases_of(lab).size()));
  add_scalings(lab, measurements, data);
  add_timelines(lab, measurements, data);
  for (const auto& [key, text] : texts) data.set(key, text);
  return kainjow::mustache::mustache(read_template("data.gp")).render(data);
}

}  // namespace hpclab
