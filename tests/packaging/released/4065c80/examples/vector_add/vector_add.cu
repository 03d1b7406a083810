// Vector addition in plain CUDA: checked calls and a grid-stride loop.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

static void check(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s: %s\n", what, cudaGetErrorString(status));
  std::exit(EXIT_FAILURE);
}

__global__ void add(const float* a, const float* b, float* sum, unsigned count) {
  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x) sum[i] = a[i] + b[i];
}

int main() {
  const unsigned count = 100000;
  const size_t bytes = count * sizeof(float);
  std::vector<float> a(count), b(count), sum(count);
  for (unsigned i = 0; i < count; ++i) {
    a[i] = 0.5f * i;
    b[i] = 1.0f - i;
  }

  float *device_a, *device_b, *device_sum;
  check(cudaMalloc(&device_a, bytes), "allocating a");
  check(cudaMalloc(&device_b, bytes), "allocating b");
  check(cudaMalloc(&device_sum, bytes), "allocating the sum");
  check(cudaMemcpy(device_a, a.data(), bytes, cudaMemcpyHostToDevice), "copying a");
  check(cudaMemcpy(device_b, b.data(), bytes, cudaMemcpyHostToDevice), "copying b");
  add<<<32, 256>>>(device_a, device_b, device_sum, count);
  check(cudaGetLastError(), "launching");
  check(cudaMemcpy(sum.data(), device_sum, bytes, cudaMemcpyDeviceToHost), "copying the sum");
  for (float* buffer : {device_a, device_b, device_sum}) check(cudaFree(buffer), "freeing");

  unsigned right = 0;
  for (unsigned i = 0; i < count; ++i) right += sum[i] == a[i] + b[i];
  std::printf("%u of %u sums are right\n", right, count);
  return right == count ? EXIT_SUCCESS : EXIT_FAILURE;
}
