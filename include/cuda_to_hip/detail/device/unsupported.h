// The names of dynamic parallelism, which CUDA declares in every file. Using one is a compile error. Clang itself
// refuses a launch from device code.
#pragma once

#include "../hip/runtime.h"

#define CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS \
  __attribute__((unavailable("CudaToHip does not support dynamic parallelism; launch kernels from the host")))

CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS extern const hipStream_t cudaStreamTailLaunch;
CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS extern const hipStream_t cudaStreamFireAndForget;
CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS extern const hipStream_t cudaStreamGraphTailLaunch;
CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS extern const hipStream_t cudaStreamGraphFireAndForget;
CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS extern const hipStream_t cudaStreamGraphFireAndForgetAsSibling;
CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS __device__ void* cudaGetParameterBuffer(size_t alignment, size_t size);
CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS __device__ hipError_t cudaLaunchDevice(void* kernel, void* parameters, dim3 grid,
                                                                           dim3 block, unsigned shared_bytes,
                                                                           hipStream_t stream);

#undef CUDA_TO_HIP_DETAIL_NO_CHILD_KERNELS
