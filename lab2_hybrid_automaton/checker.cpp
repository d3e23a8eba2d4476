// Makes lab 2's inputs and judges its outputs. The input file is a board: a byte for each cell, 0
// or 1, row after row. The output file is `frames` boards, of which number i, from 1, is
// generation generations * i / frames.

#include "checker/checker.hpp"

#include <fstream>
#include <utility>

#include "checking/cell_files.hpp"
#include "checking/explain.hpp"
#include "checking/portrait.hpp"
#include "checking/rle_writer.hpp"
#include "checking/setup.hpp"
#include "checking/standalone.hpp"
#include "checking/traffic.hpp"

namespace lab2 {
namespace {

class Automaton : public hpclab::checker::Problem {
 public:
  explicit Automaton(Setup setup) : setup_(std::move(setup)) {}

  hpclab::checker::Description describe() const override {
    const std::uint64_t cells = setup_.size.cells();
    return {.label = setup_.label(),
            .work = cells,
            .bytes = (1 + setup_.frames()) * cells,
            .largest = cells,
            .parameters = "width=" + std::to_string(setup_.size.width) +
                          " height=" + std::to_string(setup_.size.height) +
                          " generations=" + std::to_string(setup_.generations) +
                          " birth=" + std::to_string(setup_.rule.birth) +
                          " survival=" + std::to_string(setup_.rule.survival) +
                          " frames=" + std::to_string(setup_.frames()),
            .iterations = setup_.generations,
            .iterations_option = "--generations"};
  }

  void write_input(std::ostream& file) const override { write_cells(setup_.first_board(), file); }

  Findings judge(const Folder& folder) const override { return judge_board(setup_, folder); }

  Findings judge_traffic(const Folder& folder) const override {
    return judge_moved_bytes(folder, setup_.size, setup_.generations);
  }

  Findings judge_printed(const std::string& printed, double elapsed_s) const override {
    return judge_standalone(setup_.size, printed, elapsed_s);
  }

  std::string present(const Folder& folder, const std::optional<std::string>& name) const override {
    if (setup_.output == Output::gif || setup_.output == Output::png) write_pictures(folder);
    const Board last = frame(folder, setup_.frames() - 1);
    if (name && setup_.output == Output::rle) {
      std::ofstream file(*name);
      write_rle(last, setup_.rule, file);
      if (!file.flush()) throw BadInput("cannot write " + *name);
    }
    return "population: " + std::to_string(last.population());
  }

 private:
  Board frame(const Folder& folder, std::uint64_t number) const {
    return Frame(folder.output, setup_.size, number).packed();
  }

  // The checker has only the standard library, so hpclab turns these into the user's file.
  void write_pictures(const Folder& folder) const {
    const bool moves = setup_.output == Output::gif;
    const std::uint64_t most_pixels = moves ? longest_moving_side : longest_still_side;
    std::ofstream file(folder.output.parent_path() / "pictures.pgm", std::ios::binary);
    if (moves && setup_.generations > 0) write_portrait(setup_.first_board(), most_pixels, file);
    for (std::uint64_t number = 0; number < setup_.frames(); ++number) {
      write_portrait(frame(folder, number), most_pixels, file);
    }
    if (!file.flush()) throw std::runtime_error("cannot write the pictures. Is the disk full?");
  }

  Setup setup_;
};

}  // namespace
}  // namespace lab2

std::unique_ptr<hpclab::checker::Problem> hpclab::checker::make_problem(Options& options,
                                                                        std::uint64_t seed) {
  return std::make_unique<lab2::Automaton>(lab2::read_setup(options, seed));
}
