// Kernel templates with deduced, explicit, nested and variadic arguments, and overloaded kernels.

#include "../show.cuh"

template <typename T>
struct Box {
  T value;
};

template <typename T, int Factor = 2>
__global__ void scale(T* values) {
  values[threadIdx.x] *= Factor;
}

template <typename Boxed>
__global__ void add_box(int* values, Boxed box) {
  values[threadIdx.x] += box.value.value;
}

template <typename... Terms>
__global__ void add_all(int* values, Terms... terms) {
  values[threadIdx.x] += (terms + ...);
}

__global__ void mark(int* values) { values[0] = -1; }
__global__ void mark(double* values) { values[0] = -0.5; }

int main() {
  int* whole = device_array<int>(6, 1, 1);
  double* real = device_array<double>(6, 1, 1);
  scale<<<1, 6>>>(whole);
  scale<double, (7 > 3) + 4><<<1, 6>>>(real);
  add_box<Box<Box<int>>><<<1, 4>>>(whole, Box<Box<int>>{{100}});
  add_all<<<1, 2>>>(whole, 1000, short{2000}, 3000L);
  mark<<<1, 1>>>(whole);
  mark<<<1, 1>>>(real);
  show_device("whole", whole, 6);
  show_device("real", real, 6);
  cudaFree(whole);
  cudaFree(real);
}
