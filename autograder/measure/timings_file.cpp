// Reads and writes timings.csv. It may have been through a spreadsheet in between.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "measure/timings.hpp"
#include "support/csv.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

constexpr std::uintmax_t most_bytes = 1 << 22;
constexpr std::size_t most_series = 100;
constexpr std::string_view header =
    "format,lab,step,device_kind,device,ranks,cpu,size,work,bytes,repeats,median_s,min_s,max_s,"
    "setup_s,upload_s,compute_s,download_s,copy_bytes_per_s,note";
// A file may lack these.
constexpr std::string_view optional_header = "exchange_s,hosts,gpus,added_latency_s,timeline_ns";

using Columns = std::map<std::string, std::size_t>;

class Row {
 public:
  Row(const std::string& file, const Columns& columns, const CsvRow& row, char separator)
      : file_(file), columns_(columns), row_(row), separator_(separator) {}

  std::string text(const std::string& column) const {
    if (!columns_.contains(column)) return {};
    const std::size_t index = columns_.at(column);
    return index < row_.cells.size() ? printable(row_.cells[index]) : "";
  }

  bool has(const std::string& column) const { return !text(column).empty(); }

  double number(const std::string& column) const {
    std::string cell = text(column);
    if (separator_ != ',') cell = replace_all(cell, ",", ".");
    const double value = parse_number(cell).value_or(-1);
    if (value < 0 || value > 1e18) refuse(column, "a number that is not negative");
    return value;
  }

  std::uint64_t count(const std::string& column, double least) const {
    const double value = number(column);
    if (value < least || value != std::floor(value)) {
      refuse(column, fmt::format("a whole number from {}", least));
    }
    return static_cast<std::uint64_t>(value);
  }

  [[noreturn]] void refuse(const std::string& column, const std::string& wanted) const {
    throw UsageError(fmt::format("{}:{}: {} is '{}', but must be {}", file_, row_.line, column,
                                 text(column).substr(0, 40), wanted));
  }

 private:
  const std::string& file_;
  const Columns& columns_;
  const CsvRow& row_;
  char separator_;
};

Setting read_setting(const Row& row, const std::string& lab) {
  if (row.number("format") != 1) row.refuse("format", "1. Is the file from a newer hpclab?");
  if (row.text("lab") != lab) row.refuse("lab", lab);
  if (row.text("step").empty()) row.refuse("step", "a step's name");
  const std::string kind = lower(row.text("device_kind"));
  if (kind != "cpu" && kind != "gpu") row.refuse("device_kind", "cpu or gpu");
  Setting setting{row.text("step"), kind == "gpu", row.text("device"),
                  static_cast<unsigned>(row.count("ranks", 1)), row.text("cpu")};
  if (row.has("hosts")) setting.hosts = static_cast<unsigned>(row.count("hosts", 1));
  if (row.has("gpus")) setting.gpus = static_cast<unsigned>(row.count("gpus", 0));
  if (row.has("added_latency_s")) setting.latency_s = row.number("added_latency_s");
  return setting;
}

// Each bar is four words: its phase, its rank, its start and its end.
std::vector<Bar> read_timeline(const Row& row) {
  std::vector<Bar> bars;
  std::istringstream words(row.text("timeline_ns"));
  for (std::string name; words >> name;) {
    Bar bar;
    const std::optional<Phase> phase = phase_named(lower(name));
    if (!phase || !(words >> bar.rank >> bar.start_s >> bar.end_s) ||
        bar.rank >= ranks_on_timeline) {
      row.refuse("timeline_ns", "as `hpclab bench` wrote it, or empty");
    }
    bars.push_back({bar.rank, *phase, bar.start_s / 1e9, bar.end_s / 1e9});
  }
  return bars;
}

std::string timeline_cell(const std::vector<Bar>& bars) {
  Words words;
  for (const Bar& bar : bars) {
    words.push_back(fmt::format("{} {} {:.0f} {:.0f}", name_of(bar.phase), bar.rank,
                                bar.start_s * 1e9, bar.end_s * 1e9));
  }
  return join(words, " ");
}

Point read_point(const Row& row) {
  Point point{row.text("size"), row.count("work", 0), row.count("bytes", 0),
              row.count("repeats", 0)};
  point.note = row.text("note");
  if (point.repeats == 0) return point;
  point.median_s = row.number("median_s");
  point.min_s = row.number("min_s");
  point.max_s = row.number("max_s");
  if (point.median_s == 0) row.refuse("median_s", "above 0. Did a spreadsheet round it?");
  if (point.median_s < point.min_s || point.median_s > point.max_s) {
    row.refuse("median_s", "from min_s to max_s");
  }
  for (const Phase phase : all_phases) {
    const std::string column = fmt::format("{}_s", name_of(phase));
    if (phase == Phase::exchange && !row.has(column)) continue;
    point.phases_s.at(index_of(phase)) = row.number(column);
  }
  if (row.has("copy_bytes_per_s")) point.copy_rate = row.number("copy_bytes_per_s");
  point.timeline = read_timeline(row);
  return point;
}

// Titles may stand above the header, so the separator is the header's own.
char find_separator(const std::string& text) {
  const std::size_t found = lower(text).find("median_s");
  const std::size_t next = text.find_first_of(",;\t", text.rfind('\n', found) + 1);
  return next == std::string::npos ? ',' : text[next];
}

Columns read_header(const std::string& file, const CsvRow& row) {
  Columns columns;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (!columns.emplace(lower(row.cells[i]), i).second && !row.cells[i].empty()) {
      throw UsageError(
          fmt::format("{}:{}: the column {} is there twice", file, row.line, row.cells[i]));
    }
  }
  for (const std::string& name : split(header, ',')) {
    if (!columns.contains(name)) {
      throw UsageError(fmt::format("{}:{}: the column {} is missing", file, row.line, name));
    }
  }
  return columns;
}

// A full row that starts with # has a spreadsheet's error there, such as #REF!.
bool is_comment(const CsvRow& row, std::size_t width) {
  const auto filled = std::count_if(row.cells.begin(), row.cells.end(),
                                    [](const std::string& cell) { return !cell.empty(); });
  return row.cells.front().starts_with('#') && static_cast<std::size_t>(filled) < width / 2;
}

bool is_header(const CsvRow& row) {
  return std::any_of(row.cells.begin(), row.cells.end(),
                     [](const std::string& cell) { return lower(cell) == "median_s"; });
}

}  // namespace

Measurements read_timings(const fs::path& file, const std::string& lab) {
  const std::string name = file;
  const std::string text = read_text(file, most_bytes);
  const char separator = find_separator(text);
  Measurements measurements{lab};
  Columns columns;
  std::size_t width = 0;
  for (const CsvRow& cells : parse_csv(text, separator, name)) {
    if (is_header(cells)) {  // files that were joined have several
      columns = read_header(name, cells);
      width = cells.cells.size();
    } else if (width > 0 && !is_comment(cells, width)) {
      if (cells.cells.size() > width &&
          !trim(join({cells.cells.begin() + std::ptrdiff_t(width), cells.cells.end()}, ""))
               .empty()) {
        throw UsageError(
            fmt::format("{}:{}: this row has more cells than the header", name, cells.line));
      }
      const Row row(name, columns, cells, separator);
      const Setting setting = read_setting(row, lab);
      measurements.put(setting, read_point(row));
    }
    if (measurements.series.size() > most_series) {
      throw UsageError(
          fmt::format("{}:{}: a report holds at most {} curves", name, cells.line, most_series));
    }
  }
  if (width == 0) throw UsageError(name + ":1: there is no header with the column median_s");
  return measurements;
}

void write_timings(const fs::path& file, const Measurements& measurements) {
  std::string text = fmt::format("{},{}\n", header, optional_header);
  for (const auto& [setting, points] : measurements.series) {
    for (const Point& point : points) {
      const auto measured = [&](double value) {
        return point.repeats == 0 ? "" : fmt::format("{:.6g}", value);
      };
      Words cells{"1",
                  measurements.lab,
                  setting.step,
                  setting.on_gpu ? "gpu" : "cpu",
                  setting.device,
                  std::to_string(setting.ranks),
                  setting.cpu,
                  point.size,
                  std::to_string(point.work),
                  std::to_string(point.bytes),
                  std::to_string(point.repeats),
                  measured(point.median_s),
                  measured(point.min_s),
                  measured(point.max_s)};
      for (const Phase phase : all_phases) {
        if (phase != Phase::exchange) cells.push_back(measured(point.phase(phase)));
      }
      append(cells, {point.copy_rate > 0 ? measured(point.copy_rate) : "", point.note,
                     measured(point.phase(Phase::exchange)), std::to_string(setting.hosts),
                     std::to_string(setting.gpus), fmt::format("{}", setting.latency_s),
                     timeline_cell(point.timeline)});
      text += csv_line(cells);
    }
  }
  write_file(file, text);
}

}  // namespace hpclab
