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
  // >>> solution
  const std::size_t x = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (x >= width) return;
  const std::size_t left = x == 0 ? width - 1 : x - 1;
  const std::size_t right = x == width - 1 ? 0 : x + 1;
  const std::size_t stride = std::size_t{gridDim.y} * blockDim.y;
  for (std::size_t y = blockIdx.y * blockDim.y + threadIdx.y; y < count; y += stride) {
    const Cell* row = now + y * width;
    const Cell* above = row - width;
    const Cell* below = row + width;
    const int neighbours = above[left] + above[x] + above[right] + row[left] + row[right] +
                           below[left] + below[x] + below[right];
    next[y * width + x] = ((row[x] == 1 ? rule.survival : rule.birth) >> neighbours) & 1;
  }
  // <<< solution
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
    // >>> solution
    check(cudaMemcpyAsync(row(1), cells, rows_ * width_, cudaMemcpyHostToDevice, transfers_));
    check(cudaStreamSynchronize(transfers_));
    // <<< solution
  }

  void download(Cell* cells) override {
    // TODO 3: Copy the strip out of now_, without the halos.
    // >>> solution
    check(cudaMemcpyAsync(cells, row(1), rows_ * width_, cudaMemcpyDeviceToHost, transfers_));
    check(cudaStreamSynchronize(transfers_));
    // <<< solution
  }

  void download_faces(Cell* top, Cell* bottom) override {
    // TODO 4: Copy out the strip's first and last row, and nothing else.
    // >>> solution
    check(cudaMemcpyAsync(top, row(1), width_, cudaMemcpyDeviceToHost, transfers_));
    check(cudaMemcpyAsync(bottom, row(rows_), width_, cudaMemcpyDeviceToHost, transfers_));
    check(cudaStreamSynchronize(transfers_));  // MPI is about to read them
    // <<< solution
  }

  void upload_halos(const Cell* above, const Cell* below) override {
    // TODO 5: Copy in the two halo rows.
    // >>> solution
    check(cudaMemcpyAsync(row(0), above, width_, cudaMemcpyHostToDevice, transfers_));
    check(cudaMemcpyAsync(row(rows_ + 1), below, width_, cudaMemcpyHostToDevice, transfers_));
    check(cudaStreamSynchronize(transfers_));  // the kernel's stream would not wait for them
    // <<< solution
  }

  void start_rows(std::size_t first, std::size_t count) override {
    // TODO 6: Launch the kernel for these rows in the stream kernels_, and check the launch. A grid
    //         is at most 65535 blocks high.
    // >>> solution
    const dim3 block(64, 4);
    const std::size_t blocks_high = std::min<std::size_t>((count + block.y - 1) / block.y, 65535);
    const dim3 grid(static_cast<unsigned>((width_ + block.x - 1) / block.x),
                    static_cast<unsigned>(blocks_high));
    const std::size_t offset = (first + 1) * width_;
    step_rows<<<grid, block, 0, kernels_>>>(now_ + offset, next_ + offset, width_, count, rule_);
    check(cudaGetLastError());
    // <<< solution
  }

  void finish_generation() override {
    // TODO 7: Wait for the kernels, and swap the buffers.
    // >>> solution
    check(cudaStreamSynchronize(kernels_));
    std::swap(now_, next_);
    // <<< solution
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
