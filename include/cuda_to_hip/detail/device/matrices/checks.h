// What the matrix operations ask of their caller. Only a checked build tests what is not known when compiling.
#pragma once

#include "../../warp/lanes.h"
#include "../stop.h"

namespace cuda_to_hip::detail::matrices {

template <class Dependent>
__device__ __forceinline__ void require_whole_warp(CUDA_TO_HIP_DETAIL_IF_CHECKED(call_site site = {})) {
  static_assert(!native_warp || sizeof(Dependent) == 0,
                "CudaToHip: tensor-core code needs warps of 32 lanes; build it without CUDA_TO_HIP_NATIVE_WARP");
#ifdef CUDA_TO_HIP_CHECKED
  if (active_lanes() != whole_warp) stop_kernel("a matrix operation needs all 32 lanes of the warp", site);
#endif
}

// Rows and columns in memory start at multiples of this many bytes.
constexpr unsigned line_alignment = 16;

template <class T>
__device__ __forceinline__ void require_aligned_lines(
    [[maybe_unused]] const T* first, [[maybe_unused]] unsigned stride CUDA_TO_HIP_DETAIL_IF_CHECKED(, call_site site)) {
  require_whole_warp<T>(CUDA_TO_HIP_DETAIL_IF_CHECKED(site));
#ifdef CUDA_TO_HIP_CHECKED
  if ((reinterpret_cast<unsigned long long>(first) | stride * sizeof(T)) % line_alignment != 0) {
    stop_kernel("a matrix's address and its leading dimension must be multiples of 16 bytes", site);
  }
#endif
}

}  // namespace cuda_to_hip::detail::matrices
