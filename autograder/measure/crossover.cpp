#include "measure/crossover.hpp"

#include <fmt/core.h>

#include <optional>

namespace hpclab {
namespace {

constexpr double clear_margin = 1.05;

// Nothing if the program did not report that much.
std::optional<double> seconds_of(const Point& point, Span span) {
  if (span == Span::whole_call) return point.median_s;
  const double compute = point.phase(Phase::compute);
  if (compute <= 0) return std::nullopt;
  if (span == Span::compute_alone) return compute;
  return point.phase(Phase::upload) + compute + point.phase(Phase::download) +
         point.phase(Phase::exchange);
}

bool is_same_program(const Setting& one, const Setting& other) {
  return one.step == other.step && one.device == other.device;
}

std::string name_setting(const Lab& lab, const Setting& own) {
  std::string name = own.step;
  if (own.ranks > 1) name += ", " + counted(own.ranks, "rank");
  if (lab.scaling || own.hosts > 1) {
    name += fmt::format(" ({}, {})", counted(own.hosts, "host"),
                        own.gpus == 0 ? "no GPU" : counted(own.gpus, "GPU"));
  }
  if (own.latency_s > 0) name += ", messages delayed " + format_seconds(own.latency_s);
  return name;
}

Lines describe_rivalries(const Lab& lab, const Measurements& measurements) {
  Lines lines;
  for (const Series& series : measurements.series) {
    const Series* rival = rival_for(measurements, series);
    if (rival == nullptr) continue;
    lines.push_back(
        fmt::format("{} against {}: {}.", series_name(lab, measurements, series),
                    counted(rival->setting.ranks, "rank"),
                    describe(find_crossover(*rival, series, Span::whole_call), lab.work_unit)));
  }
  return lines;
}

}  // namespace

Crossover find_crossover(const Series& baseline, const Series& challenger, Span span) {
  using Kind = Crossover::Kind;
  Crossover crossover;
  for (const Point& point : challenger.measured()) {
    const Point* other = baseline.at(point.work);
    const std::optional<double> seconds = seconds_of(point, span);
    if (other == nullptr || !seconds) continue;
    crossover.largest = point.work;
    crossover.final_speedup = other->median_s / *seconds;
    if (crossover.final_speedup < clear_margin || other->min_s <= *seconds) {
      crossover.kind = Kind::never;
      crossover.last_loss = point.work;
    } else if (crossover.kind == Kind::unknown || crossover.kind == Kind::never) {
      crossover.kind = crossover.kind == Kind::never ? Kind::between : Kind::always;
      crossover.first_win = point.work;
    }
  }
  return crossover;
}

std::string describe(const Crossover& crossover, const std::string& work_unit) {
  switch (crossover.kind) {
    case Crossover::Kind::never:
      return fmt::format("no crossover up to {} {}", format_count(crossover.largest), work_unit);
    case Crossover::Kind::always:
      return fmt::format("wins at every size, from {} {}", format_count(crossover.first_win),
                         work_unit);
    case Crossover::Kind::between:
      return fmt::format("wins from {} {} (not yet at {})", format_count(crossover.first_win),
                         work_unit, format_count(crossover.last_loss));
    default:
      return "not measured";
  }
}

const Series* baseline_for(const Lab& lab, const Measurements& measurements, const Series& series) {
  if (series.setting.step == lab.baseline) return nullptr;
  for (const Series& other : measurements.series) {
    if (other.setting.step == lab.baseline && other.setting.cpu == series.setting.cpu) {
      return &other;
    }
  }
  return nullptr;
}

const Series* one_rank_of(const Measurements& measurements, const Series& series) {
  for (const Series& other : measurements.series) {
    const Setting& setting = other.setting;
    if (is_same_program(setting, series.setting) && setting.ranks == 1 && setting.latency_s == 0) {
      return &other;
    }
  }
  return nullptr;
}

const Series* rival_for(const Measurements& measurements, const Series& series) {
  const Setting& own = series.setting;
  if (own.hosts == 1) return own.ranks == 1 ? nullptr : one_rank_of(measurements, series);
  const Series* rival = nullptr;
  for (const Series& other : measurements.series) {
    const Setting& setting = other.setting;
    if (is_same_program(setting, own) && setting.hosts == 1 && setting.latency_s == 0 &&
        setting.ranks <= own.ranks / own.hosts &&
        (rival == nullptr || setting.ranks > rival->setting.ranks)) {
      rival = &other;
    }
  }
  return rival;
}

std::string series_name(const Lab& lab, const Measurements& measurements, const Series& series) {
  const Setting& own = series.setting;
  const std::string name = name_setting(lab, own);
  std::string place;
  for (const Series& other : measurements.series) {
    const Setting& rival = other.setting;
    if (rival == own || name_setting(lab, rival) != name) continue;
    if (rival.on_gpu == own.on_gpu) {
      return name + ", " + (rival.device == own.device ? own.cpu : own.device);
    }
    place = own.on_gpu ? ", GPU" : ", CPU";
  }
  return name + place;
}

Lines describe_crossovers(const Lab& lab, const Measurements& measurements) {
  if (lab.scaling) return describe_rivalries(lab, measurements);
  Lines lines;
  for (const Series& series : measurements.series) {
    const Series* baseline = baseline_for(lab, measurements, series);
    if (baseline == nullptr) continue;
    const auto text = [&](Span span) {
      return describe(find_crossover(*baseline, series, span), lab.work_unit);
    };
    lines.push_back(fmt::format("{} against {}. With transfers: {}. Without: {}.",
                                series_name(lab, measurements, series), lab.baseline,
                                text(Span::whole_call), text(Span::compute_alone)));
  }
  return lines;
}

}  // namespace hpclab
