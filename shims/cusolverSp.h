#pragma once
#include <cusolverDn.h>
#include <cusparse.h>

#if defined(CUSOLVERDN_H_) && defined(CUSPARSE_H_)
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/cusolversp_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
