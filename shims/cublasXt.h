#pragma once
#include <cublas_v2.h>

#if defined(CUBLAS_API_H_)
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cublasxt_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
