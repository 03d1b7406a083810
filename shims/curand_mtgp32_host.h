#pragma once
#include <cuda_to_hip.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#if !CUDA_TO_HIP_DETAIL_HAS_LIBRARIES
#error "CudaToHip: curand_mtgp32_host.h needs ROCm 6.4 or later"
#elif !__has_include(<hiprand/hiprand.h>)
#error "CudaToHip: curand_mtgp32_host.h needs hipRAND: install libhiprand-dev, or AMD's hiprand-dev"
#elif !defined(__cplusplus)
#error "CudaToHip: curand_mtgp32_host.h needs C++ on AMD, as hipRAND's header does"
#else
#include <curand_kernel.h>
#include <rocrand/rocrand_mtgp32_11213.h>

#include <cuda_to_hip/detail/libraries/random/mtgp32_host.h>
#endif
#endif
