// hipSPARSE's own header, which must not see CUDA's version.
#pragma GCC system_header

#include <cuda_to_hip/detail/hip/begin_rocm.h>

#include_next <hipsparse/hipsparse.h>

#include <cuda_to_hip/detail/hip/end_rocm.h>
