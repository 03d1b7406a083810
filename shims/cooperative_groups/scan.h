#pragma once
#include <cooperative_groups.h>

#if CUDA_TO_HIP_DEVICE_LANGUAGE
#include <cuda_to_hip/detail/device/groups/scan.h>
#endif
