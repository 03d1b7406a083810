// What the generated programs call. model.py has the same functions.
#pragma once

#include "support/device_buffer.h"

constexpr unsigned kMostThreads = 128;

#define BEGIN_PROGRAM                                                                                   \
  [[maybe_unused]] __shared__ unsigned shared[kMostThreads];                                            \
  [[maybe_unused]] const unsigned thread = threadIdx.x, lane = thread % 32, warp = thread / 32;         \
  unsigned a = (thread + 1) * 0x9e3779b9, b = (thread + 1) * 0x85ebca6b, c = (thread + 1) * 0xc2b2ae35, \
           d = (thread + 1) * 0x27d4eb2f

__device__ inline unsigned source_shfl(unsigned lane, unsigned offset, unsigned width) {
  return lane / width * width + offset % width;
}
__device__ inline unsigned source_shfl_up(unsigned lane, unsigned offset, unsigned width) {
  return lane % width >= offset ? lane - offset : lane;
}
__device__ inline unsigned source_shfl_down(unsigned lane, unsigned offset, unsigned width) {
  return lane % width + offset < width ? lane + offset : lane;
}
__device__ inline unsigned source_shfl_xor(unsigned lane, unsigned offset, unsigned) { return lane ^ offset; }

__device__ inline unsigned lowest(unsigned lanes) { return __ffs(static_cast<int>(lanes)) - 1; }
__device__ inline unsigned fold(unsigned long long wide) { return static_cast<unsigned>(wide ^ wide >> 32); }

__device__ inline void finish(unsigned* memory, unsigned a, unsigned b, unsigned c, unsigned d) {
  memory[threadIdx.x] = a + 3 * b + 5 * c + 7 * d;
}
__device__ inline void record(unsigned* memory, unsigned value) {
  memory[kMostThreads + threadIdx.x] = memory[kMostThreads + threadIdx.x] * 31 + value;
}
__device__ inline unsigned next_job(unsigned* memory, unsigned queue) {
  return atomicAdd(&memory[(2 + queue) * kMostThreads + threadIdx.x], 1);
}

inline unsigned digest_of(void (*program)(unsigned*, unsigned), unsigned threads, unsigned rounds) {
  const DeviceBuffer<unsigned> memory(4 * kMostThreads);
  program<<<1, threads>>>(memory.data(), rounds);
  unsigned digest = 0;
  for (const unsigned word : memory.read()) digest = digest * 0x01000193 + word;
  return digest;
}
