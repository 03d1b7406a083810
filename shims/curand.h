#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: cuRAND needs ROCm 6.4 or later"
#elif !__has_include(<hiprand/hiprand.h>)
#error "CudaToHip: cuRAND needs hipRAND: install libhiprand-dev, or AMD's hiprand-dev"
#else
CUDA_TO_HIP_DETAIL_BEGIN_C_HEADER
#include <cuda_to_hip/generated/libraries/curand_functions.h>
CUDA_TO_HIP_DETAIL_END_C_HEADER
#endif
#endif
