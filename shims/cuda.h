#pragma once
#include <cuda_to_hip/config.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/detail/driver/driver.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
