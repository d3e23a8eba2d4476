// A strip of rows on an OpenCL device. The kernel, and TODO 1, are in opencl.cl. Each of the two
// buffers holds one generation:
//
//   row 0            the halo above
//   rows 1 to rows_  the strip, from its top face to its bottom face
//   row rows_ + 1    the halo below
//
// one_device.cpp has the loop that uses it.

#include "hpclab/opencl.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <utility>

#include "life.hpp"

namespace {

void check(cl_int status) {
  if (status != CL_SUCCESS) throw std::runtime_error("OpenCL error " + std::to_string(status));
}

class OpenclStrip : public DeviceStrip {
 public:
  OpenclStrip(const Game& game, std::size_t rows)
      : width_(game.width), rows_(rows), rule_(game.rule) {
    cl_context context = hpclab::opencl_context();
    cl_int status = CL_SUCCESS;
    queue_ = clCreateCommandQueue(context, hpclab::opencl_device(), 0, &status);
    check(status);
    kernel_ = clCreateKernel(hpclab::opencl_program("opencl.cl"), "step_rows", &status);
    check(status);
    for (cl_mem* buffer : {&now_, &next_}) {
      *buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, (rows_ + 2) * width_, nullptr, &status);
      check(status);
    }
  }

  ~OpenclStrip() override {
    clReleaseMemObject(next_);
    clReleaseMemObject(now_);
    clReleaseKernel(kernel_);
    clReleaseCommandQueue(queue_);
  }

  void upload(const Cell* cells) override {
    // TODO 2: Write the strip into now_, between the halos. Wait for it.
  }

  void download(Cell* cells) override {
    // TODO 3: Read the strip out of now_, without the halos.
  }

  void download_faces(Cell* top, Cell* bottom) override {
    // TODO 4: Read the strip's first and last row, and nothing else.
  }

  void upload_halos(const Cell* above, const Cell* below) override {
    // TODO 5: Write the two halo rows.
  }

  void start_rows(std::size_t first, std::size_t count) override {
    // TODO 6: Set the kernel's six arguments, and enqueue it for these rows.
  }

  void finish_generation() override {
    // TODO 7: Wait for the kernels, and swap the buffers.
  }

 private:
  void set_argument(cl_uint index, cl_mem buffer) {
    check(clSetKernelArg(kernel_, index, sizeof(cl_mem), &buffer));
  }

  // The value's type must be the kernel's: cl_ulong or cl_uint.
  template <typename Value>
  void set_argument(cl_uint index, Value value) {
    check(clSetKernelArg(kernel_, index, sizeof(Value), &value));
  }

  std::size_t width_;
  std::size_t rows_;
  Rule rule_;
  cl_command_queue queue_ = nullptr;
  cl_kernel kernel_ = nullptr;
  cl_mem now_ = nullptr;
  cl_mem next_ = nullptr;
};

}  // namespace

std::unique_ptr<DeviceStrip> make_device_strip(const Game& game, std::size_t rows) {
  return std::make_unique<OpenclStrip>(game, rows);
}
