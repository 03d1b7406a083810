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

// HIP's own call reads past the end of `data`.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_range_attributes(void** data, const size_t* sizes,
                                                                      const hipMemRangeAttribute* attributes,
                                                                      size_t attribute_count, const void* memory,
                                                                      size_t bytes) {
  CUDA_TO_HIP_DETAIL_REQUIRE(data && sizes && attributes && attribute_count > 0);
  for (size_t i = 0; i < attribute_count; ++i)
    CUDA_TO_HIP_DETAIL_TRY(hipMemRangeGetAttribute(data[i], sizes[i], attributes[i], memory, bytes));
  return hipSuccess;
}

// All pinned memory is mapped and portable. CUDA reports the first of those, and not the second.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_host_flags(unsigned* flags, void* memory) {
  CUDA_TO_HIP_DETAIL_TRY(hipHostGetFlags(flags, memory));
  *flags = (*flags | hipHostMallocMapped) & ~(unsigned)hipHostMallocPortable;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_register_host(void* memory, size_t bytes, unsigned flags) {
  CUDA_TO_HIP_DETAIL_REQUIRE(memory && bytes > 0);
  for (int end = 0; end < 2; ++end) {
    cudaPointerAttributes found;
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_pointer_attributes(&found, (char*)memory + (end ? bytes - 1 : 0)));
    if (found.type == cudaMemoryTypeHost) return hipErrorHostMemoryAlreadyRegistered;
  }
  return hipHostRegister(memory, bytes, flags);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_attach(hipStream_t stream, void* memory, size_t bytes,
                                                            unsigned flags) {
  cudaPointerAttributes found;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_pointer_attributes(&found, memory));
  CUDA_TO_HIP_DETAIL_REQUIRE(found.type != cudaMemoryTypeDevice);
  return hipStreamAttachMemAsync(stream, memory, bytes, flags);
}
