// Conversions to integers, which saturate in CUDA. HIP's are C++ casts, undefined for NaN and out of range.
#pragma once

#include "declare.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail {

// Rounds towards zero. NaN gives 0 from float to 32 bits, and otherwise just the top bit.
template <class Integer, class Real>
__device__ __forceinline__ Integer saturate(Real whole) {
  constexpr bool is_signed = static_cast<Integer>(-1) < 0;
  constexpr auto top_bit = static_cast<Integer>(1ull << (8 * sizeof(Integer) - 1));
  if constexpr (sizeof(Integer) == 4) {
    // The instruction saturates and turns NaN into 0, so long as the optimiser cannot reason about the cast.
    const Integer converted = opaque(static_cast<Integer>(opaque(whole)));
    return sizeof(Real) == 8 && __builtin_isnan(whole) ? top_bit : converted;
  } else {
    constexpr Integer least = is_signed ? top_bit : 0;
    const bool too_great = whole >= static_cast<Real>(is_signed ? 0x1p63 : 0x1p64);
    const Integer converted = opaque(static_cast<Integer>(opaque(whole)));
    const Integer beyond = too_great ? ~least : __builtin_isnan(whole) ? top_bit : least;
    return whole > static_cast<Real>(least) && !too_great ? converted : beyond;
  }
}

}  // namespace cuda_to_hip::detail
#endif

#define CUDA_TO_HIP_DETAIL_CONVERSION(name, Integer, Real, whole)                    \
  CUDA_TO_HIP_DETAIL_OVER_HIP __device__ Integer name(Real x) {                      \
    CUDA_TO_HIP_DETAIL_DEVICE_RETURN(cuda_to_hip::detail::saturate<Integer>(whole)); \
  }
#define CUDA_TO_HIP_DETAIL_CONVERSIONS(stem, Integer, Real, suffix)                   \
  CUDA_TO_HIP_DETAIL_CONVERSION(stem##_rn, Integer, Real, __builtin_rint##suffix(x))  \
  CUDA_TO_HIP_DETAIL_CONVERSION(stem##_ru, Integer, Real, __builtin_ceil##suffix(x))  \
  CUDA_TO_HIP_DETAIL_CONVERSION(stem##_rd, Integer, Real, __builtin_floor##suffix(x)) \
  CUDA_TO_HIP_DETAIL_CONVERSION(stem##_rz, Integer, Real, x)

CUDA_TO_HIP_DETAIL_CONVERSIONS(__float2int, int, float, f)
CUDA_TO_HIP_DETAIL_CONVERSIONS(__float2uint, unsigned, float, f)
CUDA_TO_HIP_DETAIL_CONVERSIONS(__float2ll, long long, float, f)
CUDA_TO_HIP_DETAIL_CONVERSIONS(__float2ull, unsigned long long, float, f)
CUDA_TO_HIP_DETAIL_CONVERSIONS(__double2int, int, double, )
CUDA_TO_HIP_DETAIL_CONVERSIONS(__double2uint, unsigned, double, )
CUDA_TO_HIP_DETAIL_CONVERSIONS(__double2ll, long long, double, )
CUDA_TO_HIP_DETAIL_CONVERSIONS(__double2ull, unsigned long long, double, )

#undef CUDA_TO_HIP_DETAIL_CONVERSION
#undef CUDA_TO_HIP_DETAIL_CONVERSIONS

// NaN and -0 give +0.
CUDA_TO_HIP_DETAIL_OVER_HIP __device__ float __saturatef(float x) {
  return x > 0 ? __builtin_amdgcn_fmed3f(x, 0, 1) : 0;
}
