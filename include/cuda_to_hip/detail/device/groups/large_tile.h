// What a thread_block_tile larger than a warp can do. Its warps exchange values through shared memory.
#pragma once

#include "lane_values.h"
#include "tile_barrier.h"

namespace cuda_to_hip::detail::groups {

// One slot for each warp of the block, shared by all tiles and all types of that many words.
template <unsigned Words>
__device__ __forceinline__ unsigned* slot_of_warp(unsigned warp) {
  __shared__ unsigned slots[max_block_threads / warp_lanes][Words];
  return slots[warp];
}

// Each warp of a tile may offer the value of one lane, and each thread gets the offer of the warp that it names.
template <unsigned Size, class T>
__device__ __forceinline__ T exchange_between_warps(T value __attribute__((maybe_undef)), bool offered,
                                                    unsigned source_warp) {
  constexpr unsigned words = (sizeof(T) + 3) / 4;
  constexpr unsigned warps = Size / warp_lanes;
  const unsigned own_warp = cooperative_groups::thread_block::thread_rank() / warp_lanes;
  if (offered) __builtin_memcpy(slot_of_warp<words>(own_warp), &value, sizeof(T));
  tile_barrier<Size>::arrive_and_wait();
  __builtin_memcpy(static_cast<void*>(&value), slot_of_warp<words>(own_warp / warps * warps + source_warp), sizeof(T));
  tile_barrier<Size>::arrive_and_wait();
  return value;
}

// Lane i of every warp gets the offer of warp i, repeating along the warp.
template <unsigned Size, class T>
__device__ __forceinline__ T gather_from_warps(T value, bool offered) {
  return exchange_between_warps<Size>(value, offered, lane_in_warp() % (Size / warp_lanes));
}

template <unsigned Size>
class large_tile {
 public:
  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static unsigned thread_rank() { return cooperative_groups::thread_block::thread_rank() % Size; }

  __device__ __forceinline__ static void sync() { tile_barrier<Size>::arrive_and_wait(); }

  // As in CUDA, every thread must name the same rank.
  template <class T>
  __device__ __forceinline__ static std::remove_cv_t<T> shfl(const T& value, unsigned rank) {
    return exchange_between_warps<Size>(value, thread_rank() == rank % Size, rank % Size / warp_lanes);
  }

  __device__ __forceinline__ static int any(int vote) {
    const int in_warp = detail::any(whole_warp, vote != 0);
    return detail::any(whole_warp, gather_from_warps<Size>(in_warp, lane_in_warp() == 0) != 0);
  }
  __device__ __forceinline__ static int all(int vote) { return any(vote == 0) == 0; }

 protected:
  large_tile() = default;
};

}  // namespace cuda_to_hip::detail::groups
