// A block sum in plain CUDA that takes 32-lane warps for granted, as most CUDA code does.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

static void check(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s: %s\n", what, cudaGetErrorString(status));
  std::exit(EXIT_FAILURE);
}

__device__ int warp_sum(int value) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2) value += __shfl_xor_sync(0xffffffff, value, offset);
  return value;
}

// Adds up the numbers from 1 to blockDim.x.
__global__ void block_sum(int* total) {
  __shared__ int warp_sums[32];
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int sum = warp_sum(threadIdx.x + 1);
  if (lane == 0) warp_sums[warp] = sum;
  __syncthreads();
  if (warp == 0) {
    const int all = warp_sum(lane < blockDim.x / 32 ? warp_sums[lane] : 0);
    if (lane == 0) *total = all;
  }
}

int main() {
  const int threads = 256;
  int* device_total;
  int total = 0;
  check(cudaMalloc(&device_total, sizeof total), "allocating");
  block_sum<<<1, threads>>>(device_total);
  check(cudaGetLastError(), "launching");
  check(cudaMemcpy(&total, device_total, sizeof total, cudaMemcpyDeviceToHost), "copying");
  check(cudaFree(device_total), "freeing");
  std::printf("the sum of 1..%d is %d\n", threads, total);
  return total == threads * (threads + 1) / 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
