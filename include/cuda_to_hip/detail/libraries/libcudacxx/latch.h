// cuda/latch and cuda/std/latch.
#pragma once

#include <cuda/atomic>

#include "waiting.h"

namespace cuda {

template <thread_scope Scope>
class latch {
 public:
  constexpr latch(ptrdiff_t expected) : due_(expected) {}

  static constexpr ptrdiff_t max() noexcept { return PTRDIFF_MAX; }

  __host__ __device__ void count_down(ptrdiff_t count = 1) { due_.fetch_sub(count, std::memory_order_release); }
  __host__ __device__ bool try_wait() const noexcept { return due_.load(std::memory_order_acquire) == 0; }
  __host__ __device__ void wait() const {
    cuda_to_hip::detail::standard::wait_until([this] { return try_wait(); });
  }
  __host__ __device__ void arrive_and_wait(ptrdiff_t count = 1) {
    count_down(count);
    wait();
  }

 private:
  atomic<ptrdiff_t, Scope> due_;
};

}  // namespace cuda

namespace cuda::std {

using latch = ::cuda::latch<thread_scope_system>;

}  // namespace cuda::std
