#pragma once
#include <cuda_to_hip.h>

#ifndef __cplusplus
#error "CudaToHip: curand_kernel.h needs C++, as it does on NVIDIA"
#elif !defined(CUDA_TO_HIP_DETAIL_REFUSED)
#include <cuda_to_hip/detail/libraries/random/poisson.h>

#if CUDA_TO_HIP_DETAIL_HAS_LIBRARIES && __has_include(<hiprand/hiprand.h>)
#include <curand.h>
#else
#include <cuda_to_hip/generated/libraries/curand_absent.h>
#endif
#endif
