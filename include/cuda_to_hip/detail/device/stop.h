// How device code refuses a misuse.
#pragma once

#include "../hip/runtime.h"

#ifdef CUDA_TO_HIP_CHECKED
#include "../warp/checks/report.h"
#endif

namespace cuda_to_hip::detail {

// Ends the kernel with an error. Printing costs every kernel registers, so only checked builds say why.
[[noreturn]] __device__ __forceinline__ void stop_kernel(
    [[maybe_unused]] const char* why CUDA_TO_HIP_DETAIL_IF_CHECKED(, call_site site = {})) {
  CUDA_TO_HIP_DETAIL_IF_CHECKED(stop(site, CUDA_TO_HIP_DETAIL_CAUSE("%s"), why));
  __builtin_trap();
}

}  // namespace cuda_to_hip::detail
