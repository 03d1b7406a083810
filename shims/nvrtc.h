#pragma once
#include <cuda_to_hip/config.h>

#ifndef __cplusplus
#error "CudaToHip: nvrtc.h needs C++ on AMD; from C, use <hip/hiprtc.h>"
#elif !defined(CUDA_TO_HIP_DETAIL_REFUSED)
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/detail/rtc/nvrtc.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
