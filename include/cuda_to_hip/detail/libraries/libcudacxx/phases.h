// The state of an arrive/wait barrier, in one word. Arriving never blocks, so the lanes of a wavefront may arrive in
// any order of branches; all that arrive must have done so before one of them waits.
#pragma once

#include <cuda/atomic>

#include "waiting.h"

namespace cuda_to_hip::detail::standard {

// From the top: 24 signed bits for the arrivals still due, 24 for those that a phase expects, and 16 for the phase. A
// token is the word as an arrival found it.
template <cuda::thread_scope Scope>
class phases {
 public:
  static constexpr ptrdiff_t max_count = (1 << 20) - 1;

  constexpr static uint64_t initial(ptrdiff_t expected) {
    return static_cast<uint64_t>(expected) * (one_due + one_expected);
  }
  constexpr static int due(uint64_t word) { return static_cast<int>(static_cast<int64_t>(word) >> 40); }

  __host__ __device__ explicit phases(const uint64_t& word) : word_(const_cast<uint64_t&>(word)) {}

  template <class Completion>
  __host__ __device__ uint64_t arrive(ptrdiff_t count, bool drop, Completion&& completion) const {
    const uint64_t change = static_cast<uint64_t>(count) * one_due + (drop ? one_expected : 0);
    const uint64_t found = word_.fetch_add(0 - change, cuda::std::memory_order_acq_rel);
    if (due(found) > 0 && due(found) <= count) complete(found - change, completion);
    // An arrival between a phase's last and its completion belongs to the next phase.
    return due(found) > 0 ? found : (found & ~phase_bits) | ((found + 1) & phase_bits);
  }

  __host__ __device__ bool has_passed(uint64_t token) const {
    return static_cast<int16_t>(word_.load(cuda::std::memory_order_acquire) - token) > 0;
  }

  __host__ __device__ bool has_passed_parity(bool parity) const {
    return (word_.load(cuda::std::memory_order_acquire) & 1) != parity;
  }

 private:
  static constexpr uint64_t one_due = uint64_t{1} << 40;
  static constexpr uint64_t one_expected = uint64_t{1} << 16;
  static constexpr uint64_t phase_bits = one_expected - 1;

  template <class Completion>
  __host__ __device__ void complete(uint64_t word, Completion& completion) const {
    uint64_t expected = 0;
    do {
      completion();
      expected = word % one_due / one_expected;
      const uint64_t change = expected * one_due + ((word & phase_bits) == phase_bits ? 0 - phase_bits : 1);
      word = word_.fetch_add(change, cuda::std::memory_order_acq_rel) + change;
    } while (due(word) <= 0 && expected != 0);
  }

  cuda::atomic_ref<uint64_t, Scope> word_;
};

struct no_completion {
  constexpr void operator()() const noexcept {}
};

}  // namespace cuda_to_hip::detail::standard
