// Describes __nv_bfloat16 to rocPRIM and hipCUB, as a key and as a number. Included once, by cub/util_type.cuh.
#include <cuda_bf16.h>

#if CUDA_TO_HIP_DETAIL_ROCPRIM_HAS_CODEC_HEADER
#include <rocprim/thread/radix_key_codec.hpp>

template <>
struct rocprim::detail::radix_key_codec_base<__nv_bfloat16> : radix_key_codec_floating<__nv_bfloat16, unsigned short> {
};
#endif

template <>
struct rocprim::traits::define<__nv_bfloat16> : define<rocprim::bfloat16> {};

template <>
struct hipcub::FpLimits<__nv_bfloat16> {
  __host__ __device__ static __nv_bfloat16 Max() { return __nv_bfloat16_raw{0x7f7f}; }
  __host__ __device__ static __nv_bfloat16 Lowest() { return __nv_bfloat16_raw{0xff7f}; }
};

template <>
struct hipcub::NumericTraits<__nv_bfloat16> : BaseTraits<FLOATING_POINT, true, false, unsigned short, __nv_bfloat16> {};
