// HIP's own header, which means the hardware's wavefront wherever it says warp.
#pragma GCC system_header

#include <cuda_to_hip/detail/hip/begin_hip_floats.h>

#include_next <hip/amd_detail/amd_hip_bf16.h>

#include <cuda_to_hip/detail/hip/end_hip_floats.h>
