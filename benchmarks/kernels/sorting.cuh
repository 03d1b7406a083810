// Sorting, and the reductions that libraries offer.
#pragma once

#include "common.cuh"

// Sorts each block's keys: by shuffles within a warp, and through shared memory beyond it.
extern "C" __global__ void bitonic_sort(int* out, const int* in) {
  __shared__ int keys[threads];
  int key = in[thread_number()];
#pragma unroll
  for (int run = 2; run <= threads; run *= 2) {
#pragma unroll
    for (int step = run / 2; step > 0; step /= 2) {
      int other;
      if (step < 32) {
        other = __shfl_xor_sync(all_lanes, key, step);
      } else {
        __syncthreads();
        keys[threadIdx.x] = key;
        __syncthreads();
        other = keys[threadIdx.x ^ step];
      }
      key = ((threadIdx.x & run) == 0) == ((threadIdx.x & step) == 0) ? min(key, other) : max(key, other);
    }
  }
  out[thread_number()] = key;
}

// Sorts each block's keys by their low eight bits, one bit at a time.
extern "C" __global__ void radix_split(int* out, const int* in) {
  __shared__ int keys[threads], ones[threads / 32];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  int key = in[thread_number()];
  for (int bit = 0; bit < 8; ++bit) {
    const bool set = (key >> bit & 1) != 0;
    const unsigned votes = __ballot_sync(all_lanes, set);
    if (lane == 0) ones[warp] = __popc(votes);
    __syncthreads();
    int before = __popc(votes & ((1u << lane) - 1)), total = 0;
    for (int other = 0; other < threads / 32; ++other) {
      before += other < warp ? ones[other] : 0;
      total += ones[other];
    }
    keys[set ? threads - total + before : threadIdx.x - before] = key;
    __syncthreads();
    key = keys[threadIdx.x];
  }
  out[thread_number()] = key;
}

__device__ inline float my_part_of_a_dot_product(const float* values) {
  float sum = 0;
  for (int i = threadIdx.x; i < row_length; i += threads) sum += values[blockIdx.x * row_length + i] * values[i];
  return sum;
}

extern "C" __global__ void cub_block_reduce(float* out, const float* in) {
  using Reduce = cub::BlockReduce<float, threads>;
  __shared__ Reduce::TempStorage storage;
  const float sum = Reduce(storage).Sum(my_part_of_a_dot_product(in));
  if (threadIdx.x == 0) out[blockIdx.x] = sum;
}

extern "C" __global__ void cg_reduce(float* out, const float* in) {
  const float sum = tile_sum(my_part_of_a_dot_product(in));
  if (threadIdx.x % 32 == 0) out[thread_number() / 32] = sum;
}

inline void run_sorting(const Harness& harness) {
  const unsigned blocks = harness.blocks();
  const Array<int> keys(size_t{blocks} * threads, 0, 256), sorted(size_t{blocks} * threads);
  const Array<float> values(size_t{blocks} * row_length, 0, 1), sums(size_t{blocks} * (threads / 32));
  harness.run("bitonic_sort", sorted, [&] { bitonic_sort<<<blocks, threads>>>(sorted.get(), keys.get()); });
  harness.run("radix_split", sorted, [&] { radix_split<<<blocks, threads>>>(sorted.get(), keys.get()); });
  harness.run("cub_block_reduce", sums, [&] { cub_block_reduce<<<blocks, threads>>>(sums.get(), values.get()); });
  harness.run("cg_reduce", sums, [&] { cg_reduce<<<blocks, threads>>>(sums.get(), values.get()); });
}
