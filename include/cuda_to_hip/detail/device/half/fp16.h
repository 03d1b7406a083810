// cuda_fp16.h. With hipcc, __half and __half2 are HIP's classes, which ROCm's libraries know; the functions are ours.
#pragma once

#include "../../hip/runtime.h"
#include "host_half.h"

#define __CUDA_FP16_H__

#ifdef __cplusplus
#include <hip/hip_fp16.h>

#if !defined(CUDA_TO_HIP_DETAIL_HOOKED_half) && CUDA_TO_HIP_DETAIL_HIP_HALVES
CUDA_TO_HIP_DETAIL_HOOK_MISSED(half)
#endif

#include "conversions.h"
#include "half_operators.h"

#define __CUDA_FP16_TYPES_EXIST__

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include "../builtins.h"

// The average of two ints shares its name with the sum of two halves.
__device__ __forceinline__ int cuda_to_hip_moved_hadd(int a, int b) { return __hadd(a, b); }
#endif

#if CUDA_TO_HIP_DETAIL_HIP_HALVES
// In HIP's __half_raw the first member is a _Float16, so __half_raw{0x3c00} would be 15360 instead of 1.
struct cuda_to_hip_half_raw : __half_raw {
  cuda_to_hip_half_raw() = default;
  __host__ __device__ constexpr cuda_to_hip_half_raw(unsigned short bits)
      : __half_raw{{__builtin_bit_cast(_Float16, bits)}} {}
  __host__ __device__ cuda_to_hip_half_raw(const __half_raw& raw) : __half_raw(raw) {}
  __host__ __device__ cuda_to_hip_half_raw(const volatile __half& value) : __half_raw(value.operator __half_raw()) {}
  __host__ __device__ cuda_to_hip_half_raw(const __half& value) : __half_raw(value.operator __half_raw()) {}
};

// The members of HIP's __half2_raw are structs.
struct alignas(4) cuda_to_hip_half2_raw {
  unsigned short x, y;

  cuda_to_hip_half2_raw() = default;
  __host__ __device__ constexpr cuda_to_hip_half2_raw(unsigned short low, unsigned short high) : x(low), y(high) {}
  __host__ __device__ cuda_to_hip_half2_raw(const __half2& pair) {
    __builtin_memcpy(static_cast<void*>(this), &pair, sizeof(pair));
  }
  __host__ __device__ operator __half2() const { return cuda_to_hip::detail::narrow::as<__half2>(*this); }
};

#define __half_raw cuda_to_hip_half_raw
#define __half2_raw cuda_to_hip_half2_raw
#elif CUDA_TO_HIP_DEVICE_LANGUAGE
// These give the classes their shuffles.
template <>
struct cuda_to_hip::detail::if_half_type<__half> {
  using type = void;
};
template <>
struct cuda_to_hip::detail::if_half_type<__half2> {
  using type = void;
};
#endif

#include "fp16_names.h"

#pragma push_macro("half")
#undef half
CUDA_TO_HIP_DETAIL_HALF_CONVERSIONS(half, __half, __half2)
#pragma pop_macro("half")

#define CUDA_TO_HIP_DETAIL_ONE __half
#define CUDA_TO_HIP_DETAIL_TWO __half2
#include "functions.h"

using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#endif
