#pragma once
#include <cusolverDn.h>

#if defined(CUSOLVERDN_H_)
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cusolverrf_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
