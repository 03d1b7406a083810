#pragma once
#include <cufft.h>

#ifndef __cplusplus
#error "CudaToHip: cufftXt.h needs C++ on AMD, as hipFFT's header does"
#elif defined(_CUFFT_H_)
#include <cuda_to_hip/generated/libraries/cufftxt_functions.h>
#endif
