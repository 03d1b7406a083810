// The packed SIMD intrinsics: two 16-bit or four 8-bit lanes in a word.
#pragma once

#include "packed.h"

#define CUDA_TO_HIP_DETAIL_UNARY(name, ...) \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned name(unsigned a) { CUDA_TO_HIP_DETAIL_DEVICE_RETURN(__VA_ARGS__); }
#define CUDA_TO_HIP_DETAIL_BINARY(name, ...)                                       \
  CUDA_TO_HIP_DETAIL_NOT_IN_HIP __device__ unsigned name(unsigned a, unsigned b) { \
    using namespace cuda_to_hip::detail::packed;                                   \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(__VA_ARGS__);                                 \
  }

CUDA_TO_HIP_DETAIL_BINARY(__vadd2, halves<op::add, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vsub2, halves<op::sub, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vadd4, ((a & ~byte_signs) + (b & ~byte_signs)) ^ ((a ^ b) & byte_signs))
CUDA_TO_HIP_DETAIL_BINARY(__vsub4, ((a | byte_signs) - (b & ~byte_signs)) ^ (~(a ^ b) & byte_signs))

CUDA_TO_HIP_DETAIL_BINARY(__vaddss2, halves<op::add_sat, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vaddus2, halves<op::add_sat, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vaddss4, bytes<op::add_sat, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vaddus4, bytes<op::add_sat, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vsubss2, halves<op::sub_sat, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vsubus2, halves<op::sub_sat, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vsubss4, bytes<op::sub_sat, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vsubus4, bytes<op::sub_sat, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vmins2, halves<op::least, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vminu2, halves<op::least, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vmins4, bytes<op::least, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vminu4, bytes<op::least, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vmaxs2, halves<op::greatest, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vmaxu2, halves<op::greatest, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vmaxs4, bytes<op::greatest, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vmaxu4, bytes<op::greatest, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vabsdiffs2, halves<op::distance, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vabsdiffu2, halves<op::distance, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vabsdiffs4, bytes<op::distance, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vabsdiffu4, bytes<op::distance, u16>(a, b))

CUDA_TO_HIP_DETAIL_UNARY(__vneg2, __vsub2(0, a))
CUDA_TO_HIP_DETAIL_UNARY(__vnegss2, __vsubss2(0, a))
CUDA_TO_HIP_DETAIL_UNARY(__vabs2, __vabsdiffs2(a, 0))
CUDA_TO_HIP_DETAIL_UNARY(__vabsss2, __vmaxs2(a, __vnegss2(a)))
CUDA_TO_HIP_DETAIL_UNARY(__vneg4, __vsub4(0, a))
CUDA_TO_HIP_DETAIL_UNARY(__vnegss4, __vsubss4(0, a))
CUDA_TO_HIP_DETAIL_UNARY(__vabs4, __vabsdiffs4(a, 0))
CUDA_TO_HIP_DETAIL_UNARY(__vabsss4, __vmaxs4(a, __vnegss4(a)))

// Flipping the sign bits maps signed lanes to unsigned ones in the same order.
CUDA_TO_HIP_DETAIL_BINARY(__vsadu2, __builtin_amdgcn_sad_u16(a, b, 0))
CUDA_TO_HIP_DETAIL_BINARY(__vsadu4, __builtin_amdgcn_sad_u8(a, b, 0))
CUDA_TO_HIP_DETAIL_BINARY(__vsads2, __vsadu2(a ^ half_signs, b ^ half_signs))
CUDA_TO_HIP_DETAIL_BINARY(__vsads4, __vsadu4(a ^ byte_signs, b ^ byte_signs))

CUDA_TO_HIP_DETAIL_BINARY(__vhaddu2, mean_of_halves(a, b, 0))
CUDA_TO_HIP_DETAIL_BINARY(__vhaddu4, mean_of_bytes(a, b, 0))
CUDA_TO_HIP_DETAIL_BINARY(__vavgu2, mean_of_halves(a, b, ~0u))
CUDA_TO_HIP_DETAIL_BINARY(__vavgu4, mean_of_bytes(a, b, ~0u))
// Signed means round away from zero: up exactly where the biased mean has its top bit set.
CUDA_TO_HIP_DETAIL_BINARY(__vavgs2, mean_of_halves(a ^ half_signs, b ^ half_signs,
                                                   __vhaddu2(a ^ half_signs, b ^ half_signs) >> 15) ^
                                        half_signs)
CUDA_TO_HIP_DETAIL_BINARY(__vavgs4, mean_of_bytes(a ^ byte_signs, b ^ byte_signs,
                                                  __vhaddu4(a ^ byte_signs, b ^ byte_signs) >> 7) ^
                                        byte_signs)

// __vcmp* fills a lane with ones where the relation holds, and __vset* sets it to 1.
CUDA_TO_HIP_DETAIL_BINARY(__vcmpeq2, halves<op::equal, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpne2, ~__vcmpeq2(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpgts2, halves<op::greater, s16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vcmplts2, __vcmpgts2(b, a))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpges2, ~__vcmpgts2(b, a))
CUDA_TO_HIP_DETAIL_BINARY(__vcmples2, ~__vcmpgts2(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpgtu2, halves<op::greater, u16>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpltu2, __vcmpgtu2(b, a))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpgeu2, ~__vcmpgtu2(b, a))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpleu2, ~__vcmpgtu2(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vseteq2, __vcmpeq2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetne2, __vcmpne2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetgts2, __vcmpgts2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetlts2, __vcmplts2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetges2, __vcmpges2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetles2, __vcmples2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetgtu2, __vcmpgtu2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetltu2, __vcmpltu2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetgeu2, __vcmpgeu2(a, b) & 0x00010001)
CUDA_TO_HIP_DETAIL_BINARY(__vsetleu2, __vcmpleu2(a, b) & 0x00010001)

CUDA_TO_HIP_DETAIL_BINARY(__vsetne4, greater_bytes(a ^ b, 0))
CUDA_TO_HIP_DETAIL_BINARY(__vseteq4, __vsetne4(a, b) ^ byte_ones)
CUDA_TO_HIP_DETAIL_BINARY(__vsetgts4, greater_bytes(a ^ byte_signs, b ^ byte_signs))
CUDA_TO_HIP_DETAIL_BINARY(__vsetlts4, __vsetgts4(b, a))
CUDA_TO_HIP_DETAIL_BINARY(__vsetges4, __vsetgts4(b, a) ^ byte_ones)
CUDA_TO_HIP_DETAIL_BINARY(__vsetles4, __vsetgts4(a, b) ^ byte_ones)
CUDA_TO_HIP_DETAIL_BINARY(__vsetgtu4, greater_bytes(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__vsetltu4, __vsetgtu4(b, a))
CUDA_TO_HIP_DETAIL_BINARY(__vsetgeu4, __vsetgtu4(b, a) ^ byte_ones)
CUDA_TO_HIP_DETAIL_BINARY(__vsetleu4, __vsetgtu4(a, b) ^ byte_ones)
CUDA_TO_HIP_DETAIL_BINARY(__vcmpeq4, fill_bytes(__vseteq4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpne4, fill_bytes(__vsetne4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpgts4, fill_bytes(__vsetgts4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmplts4, fill_bytes(__vsetlts4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpges4, fill_bytes(__vsetges4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmples4, fill_bytes(__vsetles4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpgtu4, fill_bytes(__vsetgtu4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpltu4, fill_bytes(__vsetltu4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpgeu4, fill_bytes(__vsetgeu4(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__vcmpleu4, fill_bytes(__vsetleu4(a, b)))

#undef CUDA_TO_HIP_DETAIL_UNARY
#undef CUDA_TO_HIP_DETAIL_BINARY
