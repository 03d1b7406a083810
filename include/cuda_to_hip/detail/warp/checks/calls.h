// The checks of the warp intrinsics and of the block's barrier.
#pragma once

#include "../source_lane.h"
#include "absent_threads.h"

namespace cuda_to_hip::detail {

// The caller has come to another call, so it had not exited at any call that named it.
__device__ inline void check_never_absent(call_site here) {
  const char* call = nullptr;
  call_site missed = here;
  if (absences(absent_from::warp_call).find_caller(call, missed)) {
    stop(missed,
         CUDA_TO_HIP_DETAIL_CAUSE(
             "the mask of %s names this lane, which has not exited but is not at this call: it went "
             "on to %s:%u. NVIDIA waits for such a lane, and AMD cannot"),
         call, here.file, here.line);
  }
}

__device__ inline __attribute__((noinline, convergent)) void check_mask(warp_mask members, const char* call,
                                                                        call_site site) {
  const warp_mask absent = members & whole_warp & ~active_lanes();
  const unsigned lane = lane_in_wave() % warp_lanes;
  if ((members >> lane & 1) == 0) {
    stop(site, CUDA_TO_HIP_DETAIL_CAUSE("lane %u calls %s but is missing from its own mask, 0x%llx"), lane, call,
         members);
  }
  check_never_absent(site);
  absences(absent_from::warp_call).write(static_cast<wave_mask>(absent) << first_lane_of_warp(), call, site);
}

__device__ __forceinline__ void check_width(int width, const char* call, call_site site) {
  if (width < 1 || width > static_cast<int>(warp_lanes) || (width & (width - 1)) != 0) {
    stop(site, CUDA_TO_HIP_DETAIL_CAUSE("the width of %s is %d, which is not a power of two up to the warp size, %u"),
         call, static_cast<unsigned>(width), warp_lanes);
  }
}

// Only a warning, since a program may well discard what it reads.
__device__ inline __attribute__((noinline, convergent)) void check_source(warp_mask members, shuffle_kind kind,
                                                                          unsigned offset, unsigned width,
                                                                          const char* call, call_site site) {
  const unsigned lane = lane_in_wave() % warp_lanes;
  const unsigned source = source_lane(kind, lane, offset % warp_lanes, width - 1);
  if (((members & active_lanes()) >> source & 1) == 0) {
    warn(site,
         CUDA_TO_HIP_DETAIL_CAUSE("warning: %s reads lane %u, which takes no part in it, so the value is undefined"),
         call, source);
  }
}

// The hardware counts wavefronts at a barrier, so one whose lanes come in two turns passes two barriers.
__device__ inline __attribute__((noinline, convergent)) void check_barrier(const char* call, call_site site) {
  const wave_mask absent = ~ballot_of_wave(true) & ~0ull >> (64 - wave_lanes);
  check_never_absent(site);
  const absences barriers(absent_from::barrier);
  const char* missed_call = nullptr;
  call_site missed = site;
  if (barriers.find_caller(missed_call, missed)) {
    stop(site,
         CUDA_TO_HIP_DETAIL_CAUSE("%s is reached from different branches within one %u-lane wavefront: its other lanes "
                                  "have already passed the %s at %s:%u"),
         call, wave_lanes, missed_call, missed.file, missed.line);
  }
  barriers.write(absent, call, site);
}

}  // namespace cuda_to_hip::detail
