// An exclusive scan by an up-sweep and a down-sweep.

#include "../show.cuh"

constexpr int n = 128;

__global__ void scan(int* values) {
  __shared__ int tree[n];
  const int t = threadIdx.x;
  tree[t] = values[t];
  tree[t + n / 2] = values[t + n / 2];
  for (int stride = 1; stride < n; stride *= 2) {
    __syncthreads();
    const int right = (t + 1) * 2 * stride - 1;
    if (right < n) tree[right] += tree[right - stride];
  }
  if (t == 0) tree[n - 1] = 0;
  for (int stride = n / 2; stride > 0; stride /= 2) {
    __syncthreads();
    const int right = (t + 1) * 2 * stride - 1;
    if (right < n) {
      const int left = tree[right - stride];
      tree[right - stride] = tree[right];
      tree[right] += left;
    }
  }
  __syncthreads();
  values[t] = tree[t];
  values[t + n / 2] = tree[t + n / 2];
}

int main() {
  int* values = device_array<int>(n, 1, 2);
  scan<<<1, n / 2>>>(values);
  show_device("scan", values, n);
  cudaFree(values);
}
