// Which matrix instructions the code being generated may use. Only the tensor-core headers include this.
#pragma once

#include "../../config.h"

// Each names a family whose instructions the simulator executes. RDNA's are used only in 32-lane wavefronts.
#define CUDA_TO_HIP_DETAIL_HAS_MFMA 0
#define CUDA_TO_HIP_DETAIL_WMMA_GENERATION 0
#if defined(__HIP_DEVICE_COMPILE__) && !defined(CUDA_TO_HIP_NO_FAST_PATH)
#if CUDA_TO_HIP_DETAIL_CDNA >= 2
#undef CUDA_TO_HIP_DETAIL_HAS_MFMA
#define CUDA_TO_HIP_DETAIL_HAS_MFMA 1
#elif CUDA_TO_HIP_DETAIL_WAVE_LANES == 32 &&                                                        \
    ((CUDA_TO_HIP_DETAIL_RDNA == 3 && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)) || \
     (CUDA_TO_HIP_DETAIL_RDNA == 4 && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)))
#undef CUDA_TO_HIP_DETAIL_WMMA_GENERATION
#define CUDA_TO_HIP_DETAIL_WMMA_GENERATION CUDA_TO_HIP_DETAIL_RDNA
#endif
#endif

// Without the optimiser, each product that is inlined would take about 100 KB of code and 10 KB of stack.
#ifdef __OPTIMIZE__
#define CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED __forceinline__
#else
#define CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED inline
#endif

namespace cuda_to_hip::detail {

constexpr bool has_mfma = CUDA_TO_HIP_DETAIL_HAS_MFMA;
constexpr bool has_wmma = CUDA_TO_HIP_DETAIL_WMMA_GENERATION != 0;

// Whether each half of the wavefront gives WMMA half of every row and column, and not a copy of the whole.
constexpr bool wmma_splits_factors = CUDA_TO_HIP_DETAIL_WMMA_GENERATION == 4;

// See mfma-denormals in docs/reference/vendor-faults.md.
constexpr bool narrow_mfma_flushes = CUDA_TO_HIP_DETAIL_CDNA == 2;

}  // namespace cuda_to_hip::detail
