// CUB's macros.
#pragma once

#include "../../../config.h"

// hipCUB and rocPRIM deprecate what CUDA 12's CUB does not.
#ifndef HIPCUB_IGNORE_DEPRECATED_API
#define HIPCUB_IGNORE_DEPRECATED_API
#endif
#ifndef ROCPRIM_NO_DEPRECATION_WARNINGS
#define ROCPRIM_NO_DEPRECATION_WARNINGS
#endif

// The release that comes with the reported CUDA. The names of CUB 1, 2 and 3 are there whatever it says.
#if CUDA_TO_HIP_CUDA_VERSION >= 13000
#define CUB_VERSION 300001
#else
#define CUB_VERSION 200302
#endif
#define CUB_MAJOR_VERSION (CUB_VERSION / 100000)
#define CUB_MINOR_VERSION (CUB_VERSION / 100 % 1000)
#define CUB_SUBMINOR_VERSION (CUB_VERSION % 100)
#define CUB_PATCH_NUMBER 0

#ifdef CUDA_TO_HIP_NATIVE_WARP
#define CUB_LOG_WARP_THREADS(unused) (::cuda_to_hip::wavefront_size() == 64 ? 6 : 5)
#else
#define CUB_LOG_WARP_THREADS(unused) (5)
#endif
#define CUB_WARP_THREADS(unused) (1 << CUB_LOG_WARP_THREADS(0))
#define CUB_PTX_LOG_WARP_THREADS CUB_LOG_WARP_THREADS(0)
#define CUB_PTX_WARP_THREADS CUB_WARP_THREADS(0)

#define CUB_LOG_SMEM_BANKS(unused) (5)
#define CUB_SMEM_BANKS(unused) (1 << CUB_LOG_SMEM_BANKS(0))
#define CUB_PTX_LOG_SMEM_BANKS CUB_LOG_SMEM_BANKS(0)
#define CUB_PTX_SMEM_BANKS CUB_SMEM_BANKS(0)
#define CUB_MAX_DEVICES (128)

#ifdef __HIP_DEVICE_COMPILE__
#define CUB_PTX_ARCH CUDA_TO_HIP_ARCH
#else
#define CUB_PTX_ARCH 0
#endif

// There is no dynamic parallelism.
#define CUB_RUNTIME_FUNCTION __host__

#ifndef CUB_NS_QUALIFIER
#define CUB_NS_QUALIFIER ::cub
#endif
#define CUB_NAMESPACE_BEGIN namespace cub {
#define CUB_NAMESPACE_END }

#ifndef CUB_MAX
#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#endif
#ifndef CUB_MIN
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#endif
#define CUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#define CUB_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#define CUB_ROUND_UP_NEAREST(x, y) (CUB_QUOTIENT_CEILING(x, y) * (y))
#define CUB_ROUND_DOWN_NEAREST(x, y) (CUB_QUOTIENT_FLOOR(x, y) * (y))
#define CUB_STATIC_ASSERT(condition, message) static_assert(condition, message)
