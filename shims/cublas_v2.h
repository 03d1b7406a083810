#pragma once
#include <cublas_api.h>

#if defined(CUBLAS_H_)
#error "CudaToHip: cublas.h and cublas_v2.h cannot be included in one file"
#elif defined(CUBLAS_API_H_)
#include <cuda_to_hip/generated/libraries/cublas_v2_types.h>
#endif
