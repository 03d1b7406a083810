// The block's barriers. AMD has one, which spans the block, so a barrier with a thread count is a word of shared
// memory.
#pragma once

#include "../warp/checks/report.h"
#include "../warp/lane_moves.h"
#include "warps.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

__device__ u64 dispatch_number() noexcept asm("llvm.amdgcn.dispatch.id");

// A barrier's word counts the warps that have come in its low 6 bits, and its rounds in the next 10. Nothing clears
// shared memory before a block starts, so the rest is a hash of the launch and the block: with any other, the word is
// new.
class counted_barrier {
 public:
  __device__ __forceinline__ counted_barrier(u32 number, u32 threads) : number_(number), warps_(threads / 32) {}

  __device__ __forceinline__ void arrive(bool waits) const {
    require_32_lanes();
    if (warps_ == 1) return sync_warp();
    const wave_mask present = ballot_of_wave(true);
    const u32 leader = lowest_lane(present);
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    const u32 arriving = warps_at_call(present, leader);
    u32 round = 0;
    if (lane_in_wave() == leader) round = count(arriving);
    if (!waits) return;
    round = read_uniform_lane(round, leader);
    while (read_uniform_lane(round_of(read()), leader) == round) __builtin_amdgcn_s_sleep(1);
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

 private:
  __device__ __forceinline__ static u32 round_of(u64 state) { return state >> 6 & 1023; }

  __device__ __forceinline__ static u64 owner() {
    const auto mixed = [](u64 hash, u64 value) {
      hash = (hash ^ value) * 0x9e3779b97f4a7c15;
      return hash ^ hash >> 29;
    };
    const u64 launch = mixed(mixed(1, reinterpret_cast<u64>(__builtin_amdgcn_dispatch_ptr())), dispatch_number());
    return mixed(mixed(launch, u64{blockIdx.z} << 48 | u64{blockIdx.y} << 32 | blockIdx.x), 0) >> 16;
  }

  template <class = void>
  [[noreturn]] __device__ __attribute__((noinline, cold)) static void refuse_half_wavefront(bool prints) {
    if (prints) {
      device_message("CudaToHip: %s\n")
          .add(
              "both warps of a 64-lane wavefront must come to a PTX barrier with a thread count together, since one "
              "cannot run while the other waits",
              true);
    }
    __builtin_trap();
  }

  __device__ __forceinline__ u32 warps_at_call(wave_mask present, u32 leader) const {
    if constexpr (wave_lanes == 32) return 1;
    const bool has_second = (warp_id() | 1) * 32 < blockDim.x * blockDim.y * blockDim.z;
    const bool both = static_cast<u32>(present) != 0 && present >> 32 != 0;
    if (both != has_second || ballot_of_wave(number_ != read_uniform_lane(number_, leader)) != 0) {
      refuse_half_wavefront(lane_in_wave() == leader);
    }
    return both ? 2 : 1;
  }

  __device__ __forceinline__ u64* state() const {
    __shared__ u64 states[16];
    return &states[number_ % 16];
  }

  __device__ __forceinline__ u64 read() const {
    return __hip_atomic_load(state(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  }

  // Returns the round that the warps have joined.
  __device__ __forceinline__ u32 count(u32 arriving) const {
    const u64 block = owner();
    for (u64 seen = read();;) {
      const u64 before = seen >> 16 == block ? seen : 0;
      const u32 arrived = (before & 63) + arriving, round = round_of(before);
      const u64 after = block << 16 | (arrived < warps_ ? round << 6 | arrived : (round + 1) % 1024 << 6);
      if (__hip_atomic_compare_exchange_strong(state(), &seen, after, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                               __HIP_MEMORY_SCOPE_WORKGROUP)) {
        return round;
      }
    }
  }

  u32 number_;
  u32 warps_;
};

// Every thread takes part, so one barrier serves for all the numbers.
template <class... M>
__device__ __forceinline__ void barrier(u32) {
  __syncthreads();
}

template <class... M>
__device__ __forceinline__ void barrier(u32 number, u32 threads) {
  counted_barrier(number, threads).arrive(true);
}

template <class... M>
__device__ __forceinline__ void barrier_arrive(u32 number, u32 threads) {
  counted_barrier(number, threads).arrive(false);
}

template <class T, class... M>
__device__ __forceinline__ T barrier_vote(u32, pred a) {
  if constexpr (has<mod::popc, M...>) return static_cast<T>(__syncthreads_count(a));
  return (has<mod::and_, M...> ? __syncthreads_and(a) : __syncthreads_or(a)) != 0;
}

}  // namespace cuda_to_hip::detail::ptx
#endif
