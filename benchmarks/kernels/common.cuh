// What the kernels share. Every block has `threads` threads, and a row has `row_length` values.
#pragma once

#if defined(HAND_PORT) && defined(__HIP__)
#include "hand_port.h"
#else
#include "original.h"
#endif

#include "../harness.h"

constexpr int threads = 256;
constexpr int row_length = 1024;
constexpr unsigned all_lanes = 0xffffffff;

__device__ inline int thread_number() { return blockIdx.x * threads + threadIdx.x; }

template <class Combine>
__device__ float over_warp(float value, Combine combine) {
  for (int offset = 16; offset > 0; offset /= 2) value = combine(value, __shfl_xor_sync(all_lanes, value, offset));
  return value;
}

template <class Combine>
__device__ float over_block(float value, float neutral, Combine combine) {
  __shared__ float partial[threads / 32];
  value = over_warp(value, combine);
  __syncthreads();
  if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = value;
  __syncthreads();
  return over_warp(threadIdx.x % 32 < threads / 32 ? partial[threadIdx.x % 32] : neutral, combine);
}

struct Sum {
  __device__ float operator()(float a, float b) const { return a + b; }
};

struct Greatest {
  __device__ float operator()(float a, float b) const { return fmaxf(a, b); }
};
