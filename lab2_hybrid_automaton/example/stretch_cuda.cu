// A stretch of road on a CUDA device. There is no MPI in this file.

#include <cuda_runtime.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "stretch.hpp"

// One thread for each of `count` cells from `first`.
__global__ void drive(const Cell* now, Cell* next, std::size_t first, std::size_t count) {
  const std::size_t offset = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (offset >= count) return;
  const std::size_t i = first + offset;
  // A car stays if there is one ahead. A gap is filled if there is a car behind.
  next[i] = now[i] == 1 ? now[i + 1] : now[i - 1];
}

// Any error ends this program, and the driver then frees whatever it held on the device.
void check(cudaError_t status, const std::string& what) {
  if (status != cudaSuccess) throw std::runtime_error(what + ": " + cudaGetErrorString(status));
}

class CudaStretch : public Stretch {
 public:
  explicit CudaStretch(const std::vector<Cell>& cells) : n_(cells.size()) {
    check(cudaStreamCreate(&computing_), "cudaStreamCreate");
    check(cudaStreamCreate(&copying_), "cudaStreamCreate");
    check(cudaMalloc(&now_, n_ + 2), "cudaMalloc");
    check(cudaMalloc(&next_, n_ + 2), "cudaMalloc");
    check(cudaMallocHost(&pinned_, sizeof(Ends)), "cudaMallocHost");
    // A transfer at an offset is pointer arithmetic: this one leaves room for the halo.
    check(cudaMemcpy(now_ + 1, cells.data(), n_, cudaMemcpyHostToDevice), "uploading");
  }

  ~CudaStretch() override {
    cudaFreeHost(pinned_);
    cudaFree(next_);
    cudaFree(now_);
    cudaStreamDestroy(copying_);
    cudaStreamDestroy(computing_);
  }

  void start_interior() override { launch(2, n_ - 2); }

  // In the kernel's own stream, these copies would wait for it.
  Ends download_ends() override {
    copy_cell(&pinned_->left, now_ + 1, cudaMemcpyDeviceToHost, copying_);
    copy_cell(&pinned_->right, now_ + n_, cudaMemcpyDeviceToHost, copying_);
    check(cudaStreamSynchronize(copying_), "downloading the ends");
    return *pinned_;
  }

  // A stream keeps its order, so the kernels find the halos in place.
  void finish_step(Ends halos) override {
    *pinned_ = halos;
    copy_cell(now_, &pinned_->left, cudaMemcpyHostToDevice, computing_);
    copy_cell(now_ + n_ + 1, &pinned_->right, cudaMemcpyHostToDevice, computing_);
    launch(1, 1);
    launch(n_, 1);
    check(cudaStreamSynchronize(computing_), "running the kernels");
    std::swap(now_, next_);
  }

  void download(std::vector<Cell>& cells) override {
    check(cudaMemcpy(cells.data(), now_ + 1, n_, cudaMemcpyDeviceToHost), "downloading");
  }

 private:
  static void copy_cell(Cell* to, const Cell* from, cudaMemcpyKind kind, cudaStream_t stream) {
    check(cudaMemcpyAsync(to, from, sizeof(Cell), kind, stream), "cudaMemcpyAsync");
  }

  void launch(std::size_t first, std::size_t count) {
    constexpr unsigned threads = 256;
    const auto blocks = static_cast<unsigned>((count + threads - 1) / threads);
    drive<<<blocks, threads, 0, computing_>>>(now_, next_, first, count);
    check(cudaGetLastError(), "launching the kernel");
  }

  std::size_t n_;
  cudaStream_t computing_ = nullptr;
  cudaStream_t copying_ = nullptr;
  Cell* now_ = nullptr;
  Cell* next_ = nullptr;
  Ends* pinned_ = nullptr;  // a copy is truly asynchronous only with pinned host memory
};

std::unique_ptr<Stretch> make_stretch(const std::vector<Cell>& cells, int rank_within_node) {
  int devices = 0;
  check(cudaGetDeviceCount(&devices), "cudaGetDeviceCount");
  // With more ranks than devices, some share one.
  check(cudaSetDevice(rank_within_node % devices), "cudaSetDevice");
  return std::make_unique<CudaStretch>(cells);
}
