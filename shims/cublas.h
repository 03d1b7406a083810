#pragma once
#include <cublas_api.h>

#if defined(CUBLAS_V2_H_)
#error "CudaToHip: cublas.h and cublas_v2.h cannot be included in one file"
#elif defined(CUBLAS_API_H_)
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cublas_legacy_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
