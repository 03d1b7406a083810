// How a checked kernel warns or stops: one thread says where and why on stderr.
#pragma once

#include "../lanes.h"

namespace cuda_to_hip::detail {

// As a default argument, this is the place of the call.
struct call_site {
  const char* file;
  unsigned line;

  __device__ constexpr call_site(const char* in_file = __builtin_FILE(), unsigned at_line = __builtin_LINE())
      : file(in_file), line(at_line) {}
};

// printf's way to the host, but to stderr: stdout may still be buffered when the process ends.
class device_message {
 public:
  __device__ explicit device_message(const char* format) : state_(__ockl_fprintf_stderr_begin()) { add(format); }

  __device__ void add(const char* text, bool last = false) {
    unsigned length = 1;
    while (text[length - 1] != '\0') ++length;
    state_ = __ockl_fprintf_append_string_n(state_, text, length, last);
  }
  __device__ void add(unsigned long long number) {
    state_ = __ockl_fprintf_append_args(state_, 1, number, 0, 0, 0, 0, 0, 0, 0);
  }

 private:
  unsigned long long state_;
};

__device__ inline bool first_to_stop() {
  static unsigned stopping = 0;
  if (lane_in_wave() != lowest_lane(ballot_of_wave(true))) return false;
  return __hip_atomic_exchange(&stopping, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT) == 0;
}

// Starts the format of every message.
#define CUDA_TO_HIP_DETAIL_CAUSE(text) "%s:%u: CudaToHip: block (%u, %u, %u), thread (%u, %u, %u): " text "%s"

// `details` are the strings and numbers of the cause.
template <class... Details>
__device__ __forceinline__ void report(call_site site, const char* format, Details... details) {
  device_message message(format);
  message.add(site.file);
  const unsigned place[] = {site.line, blockIdx.x, blockIdx.y, blockIdx.z, threadIdx.x, threadIdx.y, threadIdx.z};
  for (const unsigned number : place) message.add(number);
  (message.add(details), ...);
  message.add("\n", true);
}

// True for one thread, the first time that a place is named. After `slots` places it is always false.
__device__ inline bool first_to_warn_at(call_site site) {
  constexpr unsigned slots = 1024;
  static unsigned long long places[slots];
  if (lane_in_wave() != lowest_lane(ballot_of_wave(true))) return false;
  const auto place = reinterpret_cast<unsigned long long>(site.file) ^ static_cast<unsigned long long>(site.line) << 44;
  for (unsigned i = 0; i < slots; ++i) {
    unsigned long long found = 0;
    __hip_atomic_compare_exchange_strong(&places[(site.line + i) % slots], &found, place, __ATOMIC_RELAXED,
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    if (found == 0 || found == place) return found == 0;
  }
  return false;
}

template <class... Details>
__device__ __attribute__((noinline, cold)) void warn(call_site site, const char* format, Details... details) {
  if (first_to_warn_at(site)) report(site, format, details...);
}

template <class... Details>
[[noreturn]] __device__ __attribute__((noinline, cold)) void stop(call_site site, const char* format,
                                                                  Details... details) {
  const bool reports = first_to_stop();
  if (reports) report(site, format, details...);
  // A trap ends every wavefront, so the others give the message two seconds, by the 100 MHz clock.
  if (ballot_of_wave(reports) == 0) {
    for (const long long start = wall_clock64(); wall_clock64() - start < 200000000;) __builtin_amdgcn_s_sleep(127);
  }
  __builtin_trap();
}

}  // namespace cuda_to_hip::detail
