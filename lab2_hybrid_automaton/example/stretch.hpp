// What traffic.cpp asks of a device. stretch_cuda.cu and stretch_opencl.cpp each implement it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

using Cell = std::uint8_t;  // 1 is a car, and 0 is a gap

struct Ends {
  Cell left;
  Cell right;
};

// A rank's stretch of the road, on a device. Its n cells lie between two halo cells:
//
//   index   0      1           2 ... n-1   n            n+1
//           halo   left end    interior    right end    halo
class Stretch {
 public:
  virtual ~Stretch() = default;

  // Queues the next step of the cells that need no halo, and does not wait.
  virtual void start_interior() = 0;
  // The two end cells of the present step. It does not wait for the interior.
  virtual Ends download_ends() = 0;
  // Computes the end cells too, waits for all, and makes the next step the present one.
  virtual void finish_step(Ends halos) = 0;
  virtual void download(std::vector<Cell>& cells) = 0;
};

// `cells` has at least 3. Any failure throws std::runtime_error.
std::unique_ptr<Stretch> make_stretch(const std::vector<Cell>& cells, int rank_within_node);
