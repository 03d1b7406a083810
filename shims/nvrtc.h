#pragma once
#include <cuda_to_hip/config.h>

#ifndef __cplusplus
#error "CudaToHip: nvrtc.h needs C++ on AMD; from C, use <hip/hiprtc.h>"
#elif !defined(CUDA_TO_HIP_DETAIL_REFUSED)
#include <cuda_to_hip/detail/rtc/nvrtc.h>
#endif
