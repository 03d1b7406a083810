// cuda_awbarrier.h and cuda_awbarrier_primitives.h: the block's barrier objects from before libcu++.
#pragma once

#include "../../device/pipeline.h"
#include "barrier.h"

namespace cuda_to_hip::detail::standard {

using block_phases = phases<cuda::thread_scope_block>;

}  // namespace cuda_to_hip::detail::standard

using __mbarrier_token_t = uint64_t;

constexpr uint32_t __mbarrier_maximum_count() { return cuda_to_hip::detail::standard::block_phases::max_count; }

__device__ inline void __mbarrier_init(__mbarrier_t* barrier, uint32_t expected) {
  *barrier = cuda_to_hip::detail::standard::block_phases::initial(expected);
}

__device__ inline void __mbarrier_inval(__mbarrier_t*) {}

__device__ inline __mbarrier_token_t __mbarrier_arrive(__mbarrier_t* barrier) {
  return cuda_to_hip::detail::standard::block_phases(*barrier).arrive(1, false, [] {});
}

__device__ inline __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t* barrier) {
  return cuda_to_hip::detail::standard::block_phases(*barrier).arrive(1, true, [] {});
}

__device__ inline uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) {
  return static_cast<uint32_t>(cuda_to_hip::detail::standard::block_phases::due(token));
}

// Programs call these in loops of their own, which must stay behind the branch in which a lane completes the phase.
__device__ inline bool __mbarrier_test_wait(__mbarrier_t* barrier, __mbarrier_token_t token) {
  __builtin_amdgcn_wave_barrier();
  return cuda_to_hip::detail::standard::block_phases(*barrier).has_passed(token);
}

__device__ inline bool __mbarrier_test_wait_parity(__mbarrier_t* barrier, bool parity) {
  __builtin_amdgcn_wave_barrier();
  return cuda_to_hip::detail::standard::block_phases(*barrier).has_passed_parity(parity);
}

__device__ inline bool __mbarrier_try_wait(__mbarrier_t* barrier, __mbarrier_token_t token, uint32_t nanoseconds) {
  return cuda_to_hip::detail::standard::wait_for([=] { return __mbarrier_test_wait(barrier, token); },
                                                 std::chrono::nanoseconds(nanoseconds));
}

__device__ inline bool __mbarrier_try_wait_parity(__mbarrier_t* barrier, bool parity, uint32_t nanoseconds) {
  return cuda_to_hip::detail::standard::wait_for([=] { return __mbarrier_test_wait_parity(barrier, parity); },
                                                 std::chrono::nanoseconds(nanoseconds));
}

namespace nvcuda::experimental {

class awbarrier {
 public:
  class arrival_token {
   public:
    arrival_token() = default;
    __device__ uint32_t pending_count() const { return __mbarrier_token_pending_count(token_); }

   private:
    friend awbarrier;
    __device__ arrival_token(__mbarrier_token_t token) : token_(token) {}

    __mbarrier_token_t token_;
  };

  awbarrier() = default;
  awbarrier(const awbarrier&) = delete;
  awbarrier& operator=(const awbarrier&) = delete;

  static constexpr uint32_t max() { return __mbarrier_maximum_count(); }

  __device__ arrival_token arrive() { return __mbarrier_arrive(&word_); }
  __device__ arrival_token arrive_and_drop() { return __mbarrier_arrive_and_drop(&word_); }
  __device__ void arrive_and_wait() { wait(arrive()); }
  __device__ void wait(arrival_token token) {
    cuda_to_hip::detail::standard::wait_until([&] { return __mbarrier_test_wait(&word_, token.token_); });
  }
  __device__ bool try_wait(arrival_token token, uint32_t nanoseconds) {
    return __mbarrier_try_wait(&word_, token.token_, nanoseconds);
  }
  __device__ bool try_wait_parity(bool parity, uint32_t nanoseconds) {
    return __mbarrier_try_wait_parity(&word_, parity, nanoseconds);
  }
  __device__ bool timed_wait(arrival_token token, uint32_t cycles) { return try_wait(token, cycles); }
  __device__ bool timed_wait_parity(bool parity, uint32_t cycles) { return try_wait_parity(parity, cycles); }

 private:
  friend __device__ void init(awbarrier* barrier, uint32_t expected);

  __mbarrier_t word_;
};

__device__ inline void init(awbarrier* barrier, uint32_t expected) { __mbarrier_init(&barrier->word_, expected); }
__device__ inline void inval(awbarrier*) {}

}  // namespace nvcuda::experimental

namespace cuda::device {

template <class Completion>
__device__ __mbarrier_t* barrier_native_handle(barrier<thread_scope_block, Completion>& object) {
  return reinterpret_cast<__mbarrier_t*>(&object);
}

}  // namespace cuda::device
