// A stretch of road on an OpenCL 1.2 device. There is no MPI in this file.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <array>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>

#include "stretch.hpp"

// Any error ends this program, and the driver then frees whatever it held on the device.
void check(cl_int status, const std::string& what) {
  if (status != CL_SUCCESS) throw std::runtime_error(what + " returned " + std::to_string(status));
}

// The GPUs of the first platform that has any, or else the devices of the first that has one.
std::vector<cl_device_id> find_devices() {
  cl_uint count = 0;
  check(clGetPlatformIDs(0, nullptr, &count), "clGetPlatformIDs");
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");

  const std::array<cl_device_type, 2> preferred_types = {CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL};
  for (cl_device_type type : preferred_types) {
    for (cl_platform_id platform : platforms) {
      if (clGetDeviceIDs(platform, type, 0, nullptr, &count) != CL_SUCCESS || count == 0) continue;
      std::vector<cl_device_id> devices(count);
      check(clGetDeviceIDs(platform, type, count, devices.data(), nullptr), "clGetDeviceIDs");
      return devices;
    }
  }
  throw std::runtime_error("no OpenCL platform has a device");
}

cl_kernel build_kernel(cl_context context, cl_device_id device) {
  std::ifstream file("stretch.cl");
  if (!file) throw std::runtime_error("cannot open stretch.cl in the current folder");
  const std::string source(std::istreambuf_iterator<char>(file), {});
  const char* text = source.c_str();

  cl_int status = CL_SUCCESS;
  cl_program program = clCreateProgramWithSource(context, 1, &text, nullptr, &status);
  check(status, "clCreateProgramWithSource");
  if (clBuildProgram(program, 1, &device, "", nullptr, nullptr) != CL_SUCCESS) {
    std::size_t size = 0;
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
    std::string log(size, '\0');
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
    throw std::runtime_error("stretch.cl does not compile:\n" + log);
  }
  cl_kernel kernel = clCreateKernel(program, "drive", &status);
  check(status, "clCreateKernel");
  check(clReleaseProgram(program), "clReleaseProgram");  // the kernel keeps what it needs
  return kernel;
}

class OpenclStretch : public Stretch {
 public:
  OpenclStretch(const std::vector<Cell>& cells, cl_device_id device) : n_(cells.size()) {
    cl_int status = CL_SUCCESS;
    context_ = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
    check(status, "clCreateContext");
    for (cl_command_queue* queue : {&computing_, &copying_}) {
      *queue = clCreateCommandQueue(context_, device, 0, &status);
      check(status, "clCreateCommandQueue");
    }
    for (cl_mem* buffer : {&now_, &next_}) {
      *buffer = clCreateBuffer(context_, CL_MEM_READ_WRITE, n_ + 2, nullptr, &status);
      check(status, "clCreateBuffer");
    }
    kernel_ = build_kernel(context_, device);
    start_write(1, n_, cells.data());
    check(clFinish(computing_), "uploading");
  }

  ~OpenclStretch() override {
    clReleaseKernel(kernel_);
    clReleaseMemObject(next_);
    clReleaseMemObject(now_);
    clReleaseCommandQueue(copying_);
    clReleaseCommandQueue(computing_);
    clReleaseContext(context_);
  }

  void start_interior() override {
    launch(2, n_ - 2);
    check(clFlush(computing_), "clFlush");  // a queue may hold its work back until it is flushed
  }

  Ends download_ends() override {
    Ends ends{};
    read(1, 1, &ends.left);
    read(n_, 1, &ends.right);
    return ends;
  }

  // Two queues may read one buffer at once, but neither may write it then. So the halos go through
  // the kernels' queue, whose order also puts them in place in time.
  void finish_step(Ends halos) override {
    start_write(0, 1, &halos.left);
    start_write(n_ + 1, 1, &halos.right);
    launch(1, 1);
    launch(n_, 1);
    check(clFinish(computing_), "running the kernels");
    std::swap(now_, next_);
  }

  void download(std::vector<Cell>& cells) override { read(1, n_, cells.data()); }

 private:
  // A cl_mem is no pointer, so a transfer takes its offset, in bytes, as an argument.
  // `from` must stay as it is until the queue has finished.
  void start_write(std::size_t offset, std::size_t bytes, const Cell* from) {
    check(
        clEnqueueWriteBuffer(computing_, now_, CL_FALSE, offset, bytes, from, 0, nullptr, nullptr),
        "clEnqueueWriteBuffer");
  }

  // In the kernel's own queue, this would wait for it.
  void read(std::size_t offset, std::size_t bytes, Cell* to) {
    check(clEnqueueReadBuffer(copying_, now_, CL_TRUE, offset, bytes, to, 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
  }

  void launch(cl_ulong first, cl_ulong count) {
    // The buffers change places after each step, so the arguments are set for each launch.
    check(clSetKernelArg(kernel_, 0, sizeof(cl_mem), &now_), "clSetKernelArg 0");
    check(clSetKernelArg(kernel_, 1, sizeof(cl_mem), &next_), "clSetKernelArg 1");
    check(clSetKernelArg(kernel_, 2, sizeof(first), &first), "clSetKernelArg 2");
    check(clSetKernelArg(kernel_, 3, sizeof(count), &count), "clSetKernelArg 3");
    const std::size_t group_size = 256;
    const std::size_t global_size = (count + group_size - 1) / group_size * group_size;
    check(clEnqueueNDRangeKernel(computing_, kernel_, 1, nullptr, &global_size, &group_size, 0,
                                 nullptr, nullptr),
          "clEnqueueNDRangeKernel");
  }

  std::size_t n_;
  cl_context context_ = nullptr;
  cl_command_queue computing_ = nullptr;
  cl_command_queue copying_ = nullptr;
  cl_mem now_ = nullptr;
  cl_mem next_ = nullptr;
  cl_kernel kernel_ = nullptr;
};

std::unique_ptr<Stretch> make_stretch(const std::vector<Cell>& cells, int rank_within_node) {
  const std::vector<cl_device_id> devices = find_devices();
  // With more ranks than devices, some share one.
  const std::size_t mine = static_cast<std::size_t>(rank_within_node) % devices.size();
  return std::make_unique<OpenclStretch>(cells, devices[mine]);
}
