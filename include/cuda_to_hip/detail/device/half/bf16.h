// cuda_bf16.h. The classes are ours: HIP's differ from one release to the next, and a host compiler cannot read them.
#pragma once

#include "fp16.h"

#define __CUDA_BF16_H__

typedef struct __attribute__((aligned(2))) {
  unsigned short x;
} __nv_bfloat16_raw;

typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus
#include "classes.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
// HIP's header has to precede the renames, whether or not a library goes on to include it.
#include <hip/hip_bf16.h>

#include "../../warp/intrinsics.h"
#endif

#define __CUDA_BF16_TYPES_EXIST__

namespace cuda_to_hip::detail::narrow {
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
using bfloat16_base = bases::storage<bf16, __nv_bfloat16_raw>;
#else
using bfloat16_base = bases::number<bf16, __nv_bfloat16_raw>;
#endif
}  // namespace cuda_to_hip::detail::narrow

struct __nv_bfloat16 : cuda_to_hip::detail::narrow::bfloat16_base {
  using cuda_to_hip::detail::narrow::bfloat16_base::bfloat16_base;
  __nv_bfloat16() = default;

  template <class Half, std::enable_if_t<std::is_same_v<Half, __half>, int> = 0>
  __host__ __device__ explicit __nv_bfloat16(Half value)
      : __nv_bfloat16(cuda_to_hip::detail::narrow::round_to<__nv_bfloat16>(cuda_to_hip::detail::narrow::widen(value))) {
  }

  // NOLINTNEXTLINE(misc-unconventional-assign-operator): programs store to volatile shared memory
  __host__ __device__ volatile __nv_bfloat16& operator=(const __nv_bfloat16_raw& raw) volatile {
    __x = raw.x;
    return *this;
  }
  __host__ __device__ __nv_bfloat16& operator=(const __nv_bfloat16_raw& raw) {
    __x = raw.x;
    return *this;
  }

#if CUDA_TO_HIP_DETAIL_HIP_HALVES
  // HIP's __half is constructed through this.
  template <class Native, std::enable_if_t<std::is_same_v<Native, _Float16>, int> = 0>
  __host__ __device__ operator Native() const {
    namespace narrow = cuda_to_hip::detail::narrow;
    return narrow::as<Native>(narrow::fp16::nearest(narrow::bf16::widen(__x)));
  }

  // HIP's class has the same bits.
  template <class Hip, std::enable_if_t<std::is_same_v<Hip, __hip_bfloat16>, int> = 0>
  __host__ __device__ __nv_bfloat16(const Hip& value)
      : __nv_bfloat16(cuda_to_hip::detail::narrow::as<__nv_bfloat16>(value)) {}
  __host__ __device__ operator __hip_bfloat16() const { return cuda_to_hip::detail::narrow::as<__hip_bfloat16>(*this); }
#endif
};

struct alignas(4) __nv_bfloat162 {
  __nv_bfloat16 x, y;

  __nv_bfloat162() = default;
  __host__ __device__ constexpr __nv_bfloat162(const __nv_bfloat16& low, const __nv_bfloat16& high) : x(low), y(high) {}
  __host__ __device__ constexpr __nv_bfloat162(const __nv_bfloat162_raw& raw)
      : x(__nv_bfloat16_raw{raw.x}), y(__nv_bfloat16_raw{raw.y}) {}
  __host__ __device__ operator __nv_bfloat162_raw() const {
    return cuda_to_hip::detail::narrow::as<__nv_bfloat162_raw>(*this);
  }

#if CUDA_TO_HIP_DETAIL_HIP_HALVES
  template <class Hip, std::enable_if_t<std::is_same_v<Hip, __hip_bfloat162>, int> = 0>
  __host__ __device__ __nv_bfloat162(const Hip& pair) : x(pair.x), y(pair.y) {}
  __host__ __device__ operator __hip_bfloat162() const {
    return cuda_to_hip::detail::narrow::as<__hip_bfloat162>(*this);
  }
#endif
};

using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;

#if CUDA_TO_HIP_DEVICE_LANGUAGE
// These give the classes their shuffles.
template <>
struct cuda_to_hip::detail::if_half_type<__nv_bfloat16> {
  using type = void;
};
template <>
struct cuda_to_hip::detail::if_half_type<__nv_bfloat162> {
  using type = void;
};
#endif

#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
CUDA_TO_HIP_DETAIL_HALF_OPERATORS(__nv_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
CUDA_TO_HIP_DETAIL_HALF_OPERATORS(__nv_bfloat162)
#endif

#include "bf16_names.h"

CUDA_TO_HIP_DETAIL_HALF_CONVERSIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)

#define CUDA_TO_HIP_DETAIL_ONE __nv_bfloat16
#define CUDA_TO_HIP_DETAIL_TWO __nv_bfloat162
#include "functions.h"

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#endif
