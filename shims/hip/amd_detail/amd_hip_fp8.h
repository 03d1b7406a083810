// HIP's own header, which means the hardware's wavefront wherever it says warp.
#pragma GCC system_header

// It includes these by a relative path, which would bypass our stand-ins.
#include <hip/amd_detail/amd_hip_bf16.h>
#include <hip/amd_detail/amd_hip_fp16.h>

#include <cuda_to_hip/detail/hip/begin_hip_floats.h>

#include_next <hip/amd_detail/amd_hip_fp8.h>

#include <cuda_to_hip/detail/hip/end_hip_floats.h>
