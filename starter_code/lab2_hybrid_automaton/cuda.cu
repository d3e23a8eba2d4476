// A strip of rows on an NVIDIA GPU. Each of its two buffers holds one generation:
//
//   row 0            the halo above
//   rows 1 to rows_  the strip, from its top face to its bottom face
//   row rows_ + 1    the halo below
//
// one_device.cpp has the loop that uses it.

#include <cuda_runtime.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "life.hpp"

namespace {

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

// `now` and `next` point at the first of `count` rows. There is a row before them and one after.
__global__ void step_rows(const Cell* now, Cell* next, std::size_t width, std::size_t count,
                          Rule rule) {
  // TODO 1: Compute this thread's cells. Only the columns wrap around: the halos do it for rows.
}

class CudaStrip : public DeviceStrip {
 public:
  CudaStrip(const Game& game, std::size_t rows)
      : width_(game.width), rows_(rows), rule_(game.rule) {
    check(cudaMalloc(&now_, (rows_ + 2) * width_));
    check(cudaMalloc(&next_, (rows_ + 2) * width_));
    // With a stream of their own, transfers need not wait for a kernel.
    check(cudaStreamCreate(&kernels_));
    check(cudaStreamCreate(&transfers_));
  }

  ~CudaStrip() override {
    cudaStreamDestroy(transfers_);
    cudaStreamDestroy(kernels_);
    cudaFree(next_);
    cudaFree(now_);
  }

  void upload(const Cell* cells) override {
    // TODO 2: Copy the strip into now_, between the halos, in the stream transfers_. Wait for it.
  }

  void download(Cell* cells) override {
    // TODO 3: Copy the strip out of now_, without the halos.
  }

  void download_faces(Cell* top, Cell* bottom) override {
    // TODO 4: Copy out the strip's first and last row, and nothing else.
  }

  void upload_halos(const Cell* above, const Cell* below) override {
    // TODO 5: Copy in the two halo rows.
  }

  void start_rows(std::size_t first, std::size_t count) override {
    // TODO 6: Launch the kernel for these rows in the stream kernels_, and check the launch. A grid
    //         is at most 65535 blocks high.
  }

  void finish_generation() override {
    // TODO 7: Wait for the kernels, and swap the buffers.
  }

 private:
  Cell* row(std::size_t number) const { return now_ + number * width_; }

  std::size_t width_;
  std::size_t rows_;
  Rule rule_;
  Cell* now_ = nullptr;
  Cell* next_ = nullptr;
  cudaStream_t kernels_ = nullptr;
  cudaStream_t transfers_ = nullptr;
};

}  // namespace

std::unique_ptr<DeviceStrip> make_device_strip(const Game& game, std::size_t rows) {
  return std::make_unique<CudaStrip>(game, rows);
}
