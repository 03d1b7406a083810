#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: cuSPARSE needs ROCm 6.4 or later"
#elif !__has_include(<hipsparse/hipsparse-version.h>)
#error "CudaToHip: cuSPARSE needs hipSPARSE: install libhipsparse-dev, or AMD's hipsparse-dev"
#else
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cusparse_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
