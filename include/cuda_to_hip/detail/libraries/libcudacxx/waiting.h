// How a thread waits for memory to change.
#pragma once

#include "../../../config.h"

#include <chrono>
#include <thread>

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include "../../warp/lanes.h"
#else
#include "../../hip/runtime.h"
#endif

namespace cuda_to_hip::detail::standard {

// A wavefront runs one branch at a time. Its lanes therefore poll and leave together, and the barrier in front keeps
// the compiler from putting the loop ahead of a branch in which some of them do what the others wait for.
template <class Done>
__host__ __device__ inline void wait_until(Done done) {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_wave_barrier();
  for (bool finished = done(); ballot_of_wave(!finished) != 0; finished = finished || done())
    __builtin_amdgcn_s_sleep(1);
#else
  while (!done()) std::this_thread::yield();
#endif
}

// Device code has no steady clock of known rate, so it counts sleeps, each of 64 cycles and at least 16 nanoseconds.
template <class Done, class Duration>
__host__ __device__ inline bool wait_for(Done done, Duration patience) {
  using Period = typename Duration::period;
  const double nanoseconds = 1e9 * static_cast<double>(patience.count()) * Period::num / Period::den;
  bool finished = false;
#ifdef __HIP_DEVICE_COMPILE__
  double waited = -16;
  wait_until([&] { return (finished = done()) || (waited += 16) >= nanoseconds; });
#else
  const auto start = std::chrono::steady_clock::now();
  wait_until([&] {
    const std::chrono::duration<double, std::nano> waited = std::chrono::steady_clock::now() - start;
    return (finished = done()) || waited.count() >= nanoseconds;
  });
#endif
  return finished;
}

}  // namespace cuda_to_hip::detail::standard
