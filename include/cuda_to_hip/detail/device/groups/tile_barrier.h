// The barrier of a tile larger than a warp. The hardware's barrier spans the block, so each tile counts arrivals in
// shared memory. Wavefronts arrive, not warps: a warp that spun while waiting for the other half of its own wavefront
// would never let that half run.
#pragma once

#include "../../warp/lane_moves.h"
#include "thread_group.h"

namespace cuda_to_hip::detail::groups {

constexpr unsigned max_block_threads = 1024;

template <unsigned Size>
class tile_barrier {
 public:
  // Every thread of the parent group calls this before any tile waits.
  //
  // The count only has to be a multiple of `waves`. Rounding it down does that for fresh memory, and leaves alone a
  // count from an earlier partition, which a slower wavefront may still be watching.
  template <class Parent>
  __device__ __forceinline__ static void prepare(const Parent& parent) {
    if constexpr (waves > 1) {
      if (cooperative_groups::thread_block::thread_rank() % Size == 0) {
        __hip_atomic_fetch_and(arrivals(), ~(waves - 1), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
      }
    }
    parent.sync();
  }

  __device__ __forceinline__ static void arrive_and_wait() {
    const wave_mask present = ballot_of_wave(true);
    if constexpr (wave_lanes > warp_lanes) {
      if (static_cast<warp_mask>(present) == 0 || present >> 32 == 0) {
        stop_kernel("both warps of a 64-lane wavefront must reach the same call on a tile larger than a warp");
      }
    }
    if constexpr (waves > 1) {
      __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
      wait_for_other_waves(lowest_lane(present));
      __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    } else {
      sync_warp();
    }
  }

 private:
  static constexpr unsigned waves = Size / wave_lanes;

  __device__ __forceinline__ static unsigned* arrivals() {
    __shared__ unsigned counts[max_block_threads / Size];
    return &counts[cooperative_groups::thread_block::thread_rank() / Size];
  }

  __device__ __forceinline__ static void wait_for_other_waves(unsigned leader) {
    unsigned* const count = arrivals();
    unsigned ticket = 0;
    if (lane_in_wave() == leader) {
      ticket = __hip_atomic_fetch_add(count, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    }
    const unsigned round = read_uniform_lane(ticket, leader) / waves;
    // The count cannot come back to this round, since the next one needs this wavefront.
    for (;;) {
      const unsigned now = __hip_atomic_load(count, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
      if (read_uniform_lane(now, leader) / waves != round) return;
      __builtin_amdgcn_s_sleep(1);
    }
  }
};

}  // namespace cuda_to_hip::detail::groups
