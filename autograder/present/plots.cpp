#include "present/plots.hpp"

#include "execute/process.hpp"
#include "present/plot_data.hpp"
#include "support/console.hpp"
#include "support/places.hpp"

namespace hpclab {
namespace {

// The record holds the fingerprints of scripts as they were handed out.
void hand_out_scripts(const Lab& lab, const fs::path& folder) {
  const fs::path record_file = folder / ".scripts";
  std::string record = fs::exists(record_file) ? read_file(record_file) : "";
  Files scripts;
  for (const fs::path& source : {template_folder() / "plots", lab.folder / "plots"}) {
    for (const fs::path& file : list_folder(source)) scripts[file.filename()] = read_file(file);
  }
  for (const auto& [name, text] : scripts) {
    const fs::path copy = folder / name;
    if (fs::exists(copy) && !contains(record, sha256(read_file(copy)))) continue;
    write_file(copy, text);
    if (!contains(record, sha256(text))) record += sha256(text) + "\n";
  }
  write_file(record_file, record);
}

Picture draw(const Plot& plot, const fs::path& folder) {
  if (!find_program("gnuplot")) {
    return {plot, "", "there is no gnuplot. Install the package gnuplot-nox"};
  }
  show_progress("plotting " + plot.name);
  const fs::path svg = folder / (plot.name + ".svg");
  fs::remove(svg);
  fs::remove(folder / (plot.name + ".png"));
  const Outcome outcome = run({{"gnuplot", plot.name + ".gp"}, folder, {.seconds = 60}});
  if (!outcome.succeeded()) {
    return {plot, "", trim("gnuplot " + outcome.describe() + "\n" + outcome.err)};
  }
  return {plot, fs::exists(svg) ? read_file(svg) : ""};
}

}  // namespace

std::vector<Picture> draw_plots(const Lab& lab, const Measurements& measurements,
                                const fs::path& folder) {
  write_file(folder / "data.gp", plot_data(lab, measurements));
  hand_out_scripts(lab, folder);
  std::vector<Picture> pictures;
  pictures.reserve(lab.plots.size());
  for (const Plot& plot : lab.plots) pictures.push_back(draw(plot, folder));
  return pictures;
}

}  // namespace hpclab
