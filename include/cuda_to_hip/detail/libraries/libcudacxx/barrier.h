// cuda/barrier and cuda/std/barrier.
#pragma once

#include <new>

#include "copies.h"
#include "phases.h"

namespace cuda {

// Its default constructor does nothing, so that a barrier may be __shared__; init() then constructs it.
template <thread_scope Scope, class Completion = cuda_to_hip::detail::standard::no_completion>
class barrier {
  using Phases = cuda_to_hip::detail::standard::phases<Scope>;

 public:
  using arrival_token = uint64_t;

  barrier() = default;
  constexpr barrier(ptrdiff_t expected, Completion completion = Completion())
      : word_(Phases::initial(expected)), completion_(completion) {}
  barrier(const barrier&) = delete;
  barrier& operator=(const barrier&) = delete;

  __host__ __device__ friend void init(barrier* place, ptrdiff_t expected) { new (place) barrier(expected); }
  __host__ __device__ friend void init(barrier* place, ptrdiff_t expected, Completion completion) {
    new (place) barrier(expected, completion);
  }

  static constexpr ptrdiff_t max() noexcept { return Phases::max_count; }

  __host__ __device__ arrival_token arrive(ptrdiff_t count = 1) {
    return Phases(word_).arrive(count, false, completion_);
  }
  __host__ __device__ void arrive_and_drop() { Phases(word_).arrive(1, true, completion_); }
  __host__ __device__ void arrive_and_wait() { wait(arrive()); }

  __host__ __device__ void wait(arrival_token&& token) const {
    cuda_to_hip::detail::standard::wait_until([&] { return Phases(word_).has_passed(token); });
  }
  __host__ __device__ void wait_parity(bool parity) const {
    cuda_to_hip::detail::standard::wait_until([&] { return Phases(word_).has_passed_parity(parity); });
  }
  template <class Duration>
  __host__ __device__ bool try_wait_for(arrival_token&& token, const Duration& patience) const {
    return cuda_to_hip::detail::standard::wait_for([&] { return Phases(word_).has_passed(token); }, patience);
  }
  template <class Duration>
  __host__ __device__ bool try_wait_parity_for(bool parity, const Duration& patience) const {
    return cuda_to_hip::detail::standard::wait_for([&] { return Phases(word_).has_passed_parity(parity); }, patience);
  }

 private:
  uint64_t word_;
  [[no_unique_address]] Completion completion_;
};

}  // namespace cuda

namespace cuda::std {

template <class Completion = cuda_to_hip::detail::standard::no_completion>
class barrier : public ::cuda::barrier<thread_scope_system, Completion> {
 public:
  barrier() = default;
  constexpr explicit barrier(ptrdiff_t expected, Completion completion = Completion())
      : ::cuda::barrier<thread_scope_system, Completion>(expected, completion) {}
};

}  // namespace cuda::std

namespace cuda_to_hip::detail::standard {

template <cuda::thread_scope Scope, class Completion>
constexpr bool tracks_copies<cuda::barrier<Scope, Completion>> = true;

}  // namespace cuda_to_hip::detail::standard
