#pragma once
#include <cuda_to_hip.h>
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/detail/device/half/fp16.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
