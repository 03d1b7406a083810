// CudaToHip: CUDA's names, with CUDA's meaning, on AMD GPUs. On NVIDIA it only adds namespace cuda_to_hip.
#pragma once

#include "cuda_to_hip/config.h"

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER

#if CUDA_TO_HIP_AMD
#include "cuda_to_hip/detail/device/language.h"
#include "cuda_to_hip/detail/runtime/runtime.h"
#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include "cuda_to_hip/detail/device/builtins.h"
#include "cuda_to_hip/detail/device/textures.h"
#include "cuda_to_hip/detail/device/unsupported.h"
#include "cuda_to_hip/detail/warp/intrinsics.h"
#endif
#endif

#ifdef __cplusplus
#include "cuda_to_hip/describe.h"
#include "cuda_to_hip/position.h"
#include "cuda_to_hip/wave.h"
#endif

CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
