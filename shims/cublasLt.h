#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: cuBLASLt needs ROCm 6.4 or later"
#elif !__has_include(<hipblaslt/hipblaslt.h>)
#error "CudaToHip: cuBLASLt needs hipBLASLt: install libhipblaslt-dev, or AMD's hipblaslt-dev"
#elif !defined(__cplusplus)
#error "CudaToHip: cublasLt.h needs C++ on AMD, as hipBLASLt's header does"
#else
#include <cublas_api.h>
#ifdef CUBLAS_API_H_
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cublaslt_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
#endif
