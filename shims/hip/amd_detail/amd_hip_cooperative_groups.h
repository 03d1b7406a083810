// HIP's own header, which means the hardware's wavefront wherever it says warp.
#pragma GCC system_header

#include <cuda_to_hip/detail/hip/begin_hip_names.h>

// CUDA's <cooperative_groups.h> came first, and has the name.
#ifdef CUDA_TO_HIP_DETAIL_HIP_GROUPS_MOVED
#define cooperative_groups hip_cooperative_groups
#endif

#include_next <hip/amd_detail/amd_hip_cooperative_groups.h>

#ifdef CUDA_TO_HIP_DETAIL_HIP_GROUPS_MOVED
#undef cooperative_groups
#endif

#include <cuda_to_hip/detail/hip/end_hip_names.h>
