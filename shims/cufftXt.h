#pragma once
#include <cufft.h>

#ifndef __cplusplus
#error "CudaToHip: cufftXt.h needs C++ on AMD, as hipFFT's header does"
#elif defined(_CUFFT_H_)
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cufftxt_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
