#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: NCCL needs ROCm 6.4 or later"
#elif !__has_include(<rccl/rccl.h>)
#error "CudaToHip: NCCL needs RCCL: install librccl-dev, or AMD's rccl-dev"
#else
#include <cuda_bf16.h>
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <rccl/rccl.h>

#include <cuda_to_hip/generated/libraries/nccl_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
