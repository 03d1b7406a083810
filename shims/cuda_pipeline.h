#pragma once
#include <cuda_to_hip.h>

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include <cuda_to_hip/detail/device/pipeline.h>
#endif
