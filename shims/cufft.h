#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: cuFFT needs ROCm 6.4 or later"
#elif !__has_include(<hipfft/hipfft.h>)
#error "CudaToHip: cuFFT needs hipFFT: install libhipfft-dev, or AMD's hipfft-dev"
#else
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cufft_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
