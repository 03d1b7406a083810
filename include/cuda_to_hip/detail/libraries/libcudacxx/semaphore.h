// cuda/semaphore and cuda/std/semaphore.
#pragma once

#include <cuda/atomic>

#include "waiting.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include "../../device/stop.h"
#include "../../warp/lane_moves.h"
#include "../../warp/words.h"
#endif

namespace cuda_to_hip::detail::standard {

// The lane that got a lock could not go on to release it until its neighbours had got it too.
__host__ __device__ inline void refuse_rivals_in_wave([[maybe_unused]] const void* lock) {
#ifdef __HIP_DEVICE_COMPILE__
  for (wave_mask rest = ballot_of_wave(true); rest != 0; rest &= rest - 1) {
    const unsigned lane = lowest_lane(rest);
    const void* const theirs = move_words(lock, [=](unsigned word) { return read_uniform_lane(word, lane); });
    if (ballot_of_wave(theirs == lock) != wave_mask{1} << lane) {
      stop_kernel("lanes of one wavefront cannot wait for the same binary semaphore; use try_acquire in a loop");
    }
  }
#endif
}

}  // namespace cuda_to_hip::detail::standard

namespace cuda {

template <thread_scope Scope, ptrdiff_t Most = INT_MAX>
class counting_semaphore {
 public:
  constexpr counting_semaphore(ptrdiff_t count = 0) : count_(count) {}

  static constexpr ptrdiff_t max() noexcept { return Most; }

  __host__ __device__ void release(ptrdiff_t count = 1) { count_.fetch_add(count, std::memory_order_release); }

  __host__ __device__ bool try_acquire() noexcept {
    for (ptrdiff_t count = count_.load(std::memory_order_relaxed); count > 0;) {
      if (count_.compare_exchange_weak(count, count - 1, std::memory_order_acquire, std::memory_order_relaxed))
        return true;
    }
    return false;
  }
  template <class Duration>
  __host__ __device__ bool try_acquire_for(const Duration& patience) {
    return cuda_to_hip::detail::standard::wait_for([this] { return try_acquire(); }, patience);
  }
  __host__ __device__ void acquire() {
    if constexpr (Most == 1) cuda_to_hip::detail::standard::refuse_rivals_in_wave(this);
    cuda_to_hip::detail::standard::wait_until([this] { return try_acquire(); });
  }

 private:
  atomic<ptrdiff_t, Scope> count_;
};

template <thread_scope Scope>
using binary_semaphore = counting_semaphore<Scope, 1>;

}  // namespace cuda

namespace cuda::std {

template <ptrdiff_t Most = INT_MAX>
using counting_semaphore = ::cuda::counting_semaphore<thread_scope_system, Most>;
using binary_semaphore = counting_semaphore<1>;

}  // namespace cuda::std
