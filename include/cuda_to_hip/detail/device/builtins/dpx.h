// The dynamic-programming intrinsics, which CUDA offers on the host too. Sums wrap around, and _relu clamps at zero.
#pragma once

#include "packed.h"

namespace cuda_to_hip::detail::packed {

// The least or the greatest of each lane; Lanes is also int or unsigned.
template <op which, class Lanes, class Word>
__host__ __device__ __forceinline__ Word pick(Word a, Word b) {
  return static_cast<Word>(halves<which, Lanes>(static_cast<unsigned>(a), static_cast<unsigned>(b)));
}

template <class Lanes, class Word>
__host__ __device__ __forceinline__ Word wrapping_sum(Word a, Word b) {
  if constexpr (__is_integral(Lanes)) {
    return static_cast<Word>(static_cast<unsigned>(a) + static_cast<unsigned>(b));
  } else {
    return halves<op::add, u16>(a, b);
  }
}

}  // namespace cuda_to_hip::detail::packed

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and names
#define CUDA_TO_HIP_DETAIL_DPX(name, parameters, Word, ...)                \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ Word name parameters { \
    using namespace cuda_to_hip::detail::packed;                           \
    return __VA_ARGS__;                                                    \
  }

#define CUDA_TO_HIP_DETAIL_DPX_PLAIN(of_three, of_sum, which, Lanes, Word)        \
  CUDA_TO_HIP_DETAIL_DPX(of_three, (Word a, Word b, Word c), Word,                \
                         pick<op::which, Lanes>(pick<op::which, Lanes>(a, b), c)) \
  CUDA_TO_HIP_DETAIL_DPX(of_sum, (Word a, Word b, Word c), Word, pick<op::which, Lanes>(wrapping_sum<Lanes>(a, b), c))

#define CUDA_TO_HIP_DETAIL_DPX_RELU(of_two, of_three, of_sum, which, Lanes, Word)                           \
  CUDA_TO_HIP_DETAIL_DPX(of_two, (Word a, Word b), Word,                                                    \
                         pick<op::greatest, Lanes, Word>(pick<op::which, Lanes>(a, b), 0))                  \
  CUDA_TO_HIP_DETAIL_DPX(of_three, (Word a, Word b, Word c), Word, of_two(pick<op::which, Lanes>(a, b), c)) \
  CUDA_TO_HIP_DETAIL_DPX(of_sum, (Word a, Word b, Word c), Word, of_two(wrapping_sum<Lanes>(a, b), c))

// The predicates say whether the first argument is the result.
#define CUDA_TO_HIP_DETAIL_DPX_WHICH(name, relation, Word)                                  \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ Word name(Word a, Word b, bool* pred) { \
    *pred = a relation b;                                                                   \
    return a relation b ? a : b;                                                            \
  }
#define CUDA_TO_HIP_DETAIL_DPX_WHICH_HALVES(name, which, Lanes)                                          \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __host__ __device__ unsigned name(unsigned a, unsigned b, bool* pred_hi, \
                                                                  bool* pred_lo) {                       \
    using namespace cuda_to_hip::detail::packed;                                                         \
    const unsigned result = pick<op::which, Lanes>(a, b);                                                \
    *pred_hi = (result ^ a) >> 16 == 0;                                                                  \
    *pred_lo = (result ^ a) << 16 == 0;                                                                  \
    return result;                                                                                       \
  }
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimax3_s32, __viaddmax_s32, greatest, int, int)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimin3_s32, __viaddmin_s32, least, int, int)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimax3_u32, __viaddmax_u32, greatest, unsigned, unsigned)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimin3_u32, __viaddmin_u32, least, unsigned, unsigned)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimax3_s16x2, __viaddmax_s16x2, greatest, s16, unsigned)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimin3_s16x2, __viaddmin_s16x2, least, s16, unsigned)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimax3_u16x2, __viaddmax_u16x2, greatest, u16, unsigned)
CUDA_TO_HIP_DETAIL_DPX_PLAIN(__vimin3_u16x2, __viaddmin_u16x2, least, u16, unsigned)

CUDA_TO_HIP_DETAIL_DPX_RELU(__vimax_s32_relu, __vimax3_s32_relu, __viaddmax_s32_relu, greatest, int, int)
CUDA_TO_HIP_DETAIL_DPX_RELU(__vimin_s32_relu, __vimin3_s32_relu, __viaddmin_s32_relu, least, int, int)
CUDA_TO_HIP_DETAIL_DPX_RELU(__vimax_s16x2_relu, __vimax3_s16x2_relu, __viaddmax_s16x2_relu, greatest, s16, unsigned)
CUDA_TO_HIP_DETAIL_DPX_RELU(__vimin_s16x2_relu, __vimin3_s16x2_relu, __viaddmin_s16x2_relu, least, s16, unsigned)

CUDA_TO_HIP_DETAIL_DPX_WHICH(__vibmax_s32, >=, int)
CUDA_TO_HIP_DETAIL_DPX_WHICH(__vibmin_s32, <=, int)
CUDA_TO_HIP_DETAIL_DPX_WHICH(__vibmax_u32, >=, unsigned)
CUDA_TO_HIP_DETAIL_DPX_WHICH(__vibmin_u32, <=, unsigned)
CUDA_TO_HIP_DETAIL_DPX_WHICH_HALVES(__vibmax_s16x2, greatest, s16)
CUDA_TO_HIP_DETAIL_DPX_WHICH_HALVES(__vibmin_s16x2, least, s16)
CUDA_TO_HIP_DETAIL_DPX_WHICH_HALVES(__vibmax_u16x2, greatest, u16)
CUDA_TO_HIP_DETAIL_DPX_WHICH_HALVES(__vibmin_u16x2, least, u16)

#undef CUDA_TO_HIP_DETAIL_DPX
#undef CUDA_TO_HIP_DETAIL_DPX_PLAIN
#undef CUDA_TO_HIP_DETAIL_DPX_RELU
#undef CUDA_TO_HIP_DETAIL_DPX_WHICH
#undef CUDA_TO_HIP_DETAIL_DPX_WHICH_HALVES
