// Arguments are copied at the launch, and each thread may change its own copy.

#include "../show.cuh"

struct Polynomial {
  char degree;
  int coefficients[4];
  long long* results;
};

__global__ void evaluate(Polynomial p, int x) {
  x += threadIdx.x;
  p.coefficients[0] += 1000 * threadIdx.x;
  long long sum = 0;
  for (int i = p.degree; i >= 0; --i) sum = sum * x + p.coefficients[i];
  p.results[threadIdx.x] = sum;
}

int main() {
  long long* results = device_array<long long>(8);
  Polynomial p{3, {1, 2, 3, 4}, results};
  evaluate<<<1, 4>>>(p, 0);
  p.degree = 1;
  p.results += 4;
  evaluate<<<1, 4>>>(p, 10);
  p.coefficients[1] = 0;
  show_device("results", results, 8);
  show("coefficients", p.coefficients, 4);
  cudaFree(results);
}
