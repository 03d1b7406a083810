#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: cuBLAS needs ROCm 6.4 or later"
#elif !__has_include(<hipblas/hipblas.h>)
#error "CudaToHip: cuBLAS needs hipBLAS: install libhipblas-dev, or AMD's hipblas-dev"
#else
#include <cuda_bf16.h>

CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cublas_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
