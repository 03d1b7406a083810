#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: cuSOLVER needs ROCm 6.4 or later"
#elif !__has_include(<hipsolver/hipsolver.h>)
#error "CudaToHip: cuSOLVER needs hipSOLVER: install libhipsolver-dev, or AMD's hipsolver-dev"
#else
#include <cublas_v2.h>
#ifdef CUBLAS_API_H_
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cusolver_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
#endif
