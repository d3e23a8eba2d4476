// What a lab's driver.cpp is written against.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <functional>
#include <string>

#include "hpclab/phases.hpp"
#include "hpclab/timings.hpp"
#include "runtime/fenced_array.hpp"
#include "runtime/protocol.hpp"
#include "runtime/tiles.hpp"

namespace hpclab {

// The arrays of one case.
class Case {
 public:
  explicit Case(std::string data_folder);

  // A number that the lab's checker described the case with.
  static std::size_t parameter(const std::string& name);

  // The next `count` elements of the input file, on rank 0. The other ranks get a null pointer.
  template <typename T>
  const T* input(const std::string& name, std::size_t count) {
    return holds_whole_arrays() ? input<T>(name, count, 1, {0, 1, 0, count}) : nullptr;
  }

  // This rank's tile of the next `height` rows of `width` elements.
  template <typename T>
  const T* input(const std::string& name, std::size_t width, std::size_t height, const Tile& own) {
    return static_cast<const T*>(add_input(name, {width, height, own, sizeof(T)}));
  }

  // The same two, for the output file.
  template <typename T>
  T* output(const std::string& name, std::size_t count) {
    return holds_whole_arrays() ? output<T>(name, count, 1, {0, 1, 0, count}) : nullptr;
  }

  template <typename T>
  T* output(const std::string& name, std::size_t width, std::size_t height, const Tile& own) {
    return static_cast<T*>(add_output(name, {width, height, own, sizeof(T)}));
  }

  const std::deque<FencedArray>& inputs() const { return inputs_; }
  const std::deque<FencedArray>& outputs() const { return outputs_; }

  void poison_outputs() const;
  // Takes the result as it stands: a thread that is still at work can no longer change it.
  void freeze_outputs() const;
  void save_outputs() const;

 private:
  struct Layout {
    std::size_t width;
    std::size_t height;
    Tile own;
    std::size_t element_bytes;

    // Calls `move` with each stretch of the tile that lies in one piece in the file, and its place.
    template <typename Move>
    void walk(std::size_t& file_offset, std::span<std::byte> tile, Move move) const;
  };

  static bool holds_whole_arrays();
  void* add_input(const std::string& name, const Layout& layout);
  void* add_output(const std::string& name, const Layout& layout);

  std::string data_folder_;
  std::size_t input_offset_ = 0;
  std::deque<FencedArray> inputs_;
  std::deque<FencedArray> outputs_;
  std::deque<Layout> output_layouts_;
};

// The seconds of each phase, from whichever struct the lab's function returns.
struct Reported {
  std::array<double, all_phases.size()> seconds{};

  Reported() = default;
  Reported(const Timings& own)
      : seconds{own.setup_s, own.upload_s, own.compute_s, own.download_s} {}
  Reported(const Phases& own)
      : seconds{own.setup_s, own.upload_s, own.compute_s, own.download_s, own.exchange_s} {}

  void operator+=(const Reported& more) {
    for (std::size_t i = 0; i < seconds.size(); ++i) seconds[i] += more.seconds[i];
  }
};

using Call = std::function<Reported()>;

// Each lab defines this: it takes its arrays from `loaded`, and gives the call that is to be timed.
Call bind_call(Case& loaded);

}  // namespace hpclab
