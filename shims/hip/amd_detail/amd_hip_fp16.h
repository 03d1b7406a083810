// HIP's own header, which means the hardware's wavefront wherever it says warp. In a file that has included this
// library first, its classes get CUDA's operators in place of their own and obey CUDA's switches.
#pragma GCC system_header

#if !defined(CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES)
#include <cuda_to_hip/detail/hip/begin_hip_names.h>

#include_next <hip/amd_detail/amd_hip_fp16.h>

#include <cuda_to_hip/detail/hip/end_hip_names.h>

#elif !CUDA_TO_HIP_DEVICE_LANGUAGE
#include <cuda_to_hip/detail/device/half/host_half.h>

#elif !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H)
#if defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __HIP_NO_HALF_CONVERSIONS__
#endif
#pragma push_macro("__HIP_NO_HALF_OPERATORS__")
#ifndef __HIP_NO_HALF_OPERATORS__
#define __HIP_NO_HALF_OPERATORS__
#define CUDA_TO_HIP_DETAIL_HIP_HALF_LACKS_OPERATORS
#endif
#include <cuda_to_hip/detail/hip/begin_hip_names.h>

#define __half2 cuda_to_hip_moved_half2
#define half2 cuda_to_hip_moved_half2_alias

#include_next <hip/amd_detail/amd_hip_fp16.h>

#undef __half2
#undef half2
#if CUDA_TO_HIP_DETAIL_HIP_HALF2_HOLDS_BITS
#include <cuda_to_hip/detail/device/half/half_pair.h>
#else
#include <cuda_to_hip/detail/device/half/hip_half_pair.h>
#endif

#include <cuda_to_hip/detail/hip/end_hip_names.h>
#pragma pop_macro("__HIP_NO_HALF_OPERATORS__")

#include <cuda_to_hip/detail/device/half/half_operators.h>
#endif
