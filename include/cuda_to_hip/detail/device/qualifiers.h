// The qualifiers that HIP lacks or means differently. To be read after HIP; includes no standard header.
#pragma once

#include "../../config.h"

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#define __builtin_align__(bytes) __align__(bytes)

#ifndef __managed__
#define __managed__
#endif

// These only advise NVIDIA's optimiser. A __grid_constant__ parameter is const, so a copy of it reads the same.
#undef __grid_constant__
#define __grid_constant__
#define __inline_hint__
#define __device_builtin__
#define __maxnreg__(...)
#define __nv_pure__ __attribute__((pure))

#undef __cluster_dims__
#define __cluster_dims__(...) \
  _Pragma(                    \
      "GCC error \"CudaToHip: __cluster_dims__ is unsupported: AMD GPUs have no clusters; use a cooperative launch\"")

#undef __launch_bounds__
#if CUDA_TO_HIP_DEVICE_LANGUAGE

namespace cuda_to_hip::detail {

// The arguments of __launch_bounds__. Zero sets no bound.
struct launch_bounds {
  unsigned threads;
  unsigned blocks;

  constexpr explicit launch_bounds(long long max_threads, long long min_blocks = 0, long long /*cluster_blocks*/ = 0)
      : threads(max_threads > 0 && max_threads < 1024 ? static_cast<unsigned>(max_threads) : 1024),
        blocks(max_threads > 0 && min_blocks > 0 ? static_cast<unsigned>(min_blocks) : 0) {}

  // CUDA asks for resident blocks per multiprocessor, and clang for resident wavefronts on each of its four SIMDs.
  // Every target has room for eight.
  constexpr unsigned waves_per_simd() const {
    const unsigned waves = (blocks * ((threads + wave_lanes - 1) / wave_lanes) + 3) / 4;
    return waves < 8 ? waves : 8;
  }
};

}  // namespace cuda_to_hip::detail

#define __launch_bounds__(...)                                                                              \
  __attribute__((amdgpu_flat_work_group_size(1, ::cuda_to_hip::detail::launch_bounds(__VA_ARGS__).threads), \
                 amdgpu_waves_per_eu(::cuda_to_hip::detail::launch_bounds(__VA_ARGS__).waves_per_simd())))

#else
#define __launch_bounds__(...)
#endif
