#pragma once
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_to_hip.h>

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include <cuda_to_hip/detail/device/wmma.h>
#endif
