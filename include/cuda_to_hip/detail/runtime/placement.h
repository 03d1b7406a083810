// Allocation, advice, prefetching and pools, with CUDA's forms of a place.
#pragma once

#include "managed_memory.h"
#include "memory.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_malloc(void** dev_ptr, size_t size) {
  CUDA_TO_HIP_DETAIL_REQUIRE(cuda_to_hip_detail_cleared(dev_ptr));
  return hipMalloc(dev_ptr, size);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_malloc_managed(void** dev_ptr, size_t size, unsigned flags) {
  if (cuda_to_hip_detail_cleared(dev_ptr) && size == 0) return hipSuccess;
  return cuda_to_hip_detail_allocate_managed(dev_ptr, size, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mem_advise(const void* dev_ptr, size_t count,
                                                                enum cudaMemoryAdvise advice,
                                                                struct cudaMemLocation location) {
  return cuda_to_hip_detail_advise(dev_ptr, count, advice, cuda_to_hip_detail_place(location));
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mem_get_default_mem_pool(cudaMemPool_t* mem_pool,
                                                                              struct cudaMemLocation* location,
                                                                              enum cudaMemAllocationType type) {
  if (!cuda_to_hip_detail_is_device_pool(location, type)) return hipErrorNotSupported;
  return hipDeviceGetDefaultMemPool(mem_pool, location->id);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mem_get_mem_pool(cudaMemPool_t* mem_pool,
                                                                      struct cudaMemLocation* location,
                                                                      enum cudaMemAllocationType type) {
  if (!cuda_to_hip_detail_is_device_pool(location, type)) return hipErrorNotSupported;
  return hipDeviceGetMemPool(mem_pool, location->id);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mem_prefetch_async(const void* dev_ptr, size_t count,
                                                                        int dst_device, cudaStream_t stream) {
  return hipMemPrefetchAsync(cuda_to_hip_detail_managed(dev_ptr), count, dst_device, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mem_prefetch_async_to_location(const void* dev_ptr, size_t count,
                                                                                    struct cudaMemLocation location,
                                                                                    unsigned flags,
                                                                                    cudaStream_t stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(flags == 0);
  return hipMemPrefetchAsync(cuda_to_hip_detail_managed(dev_ptr), count, cuda_to_hip_detail_place(location), stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_mem_set_mem_pool(struct cudaMemLocation* location,
                                                                      enum cudaMemAllocationType type,
                                                                      cudaMemPool_t mem_pool) {
  if (!cuda_to_hip_detail_is_device_pool(location, type)) return hipErrorNotSupported;
  return hipDeviceSetMemPool(location->id, mem_pool);
}
