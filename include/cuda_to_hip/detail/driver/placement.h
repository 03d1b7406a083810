// The driver's prefetching, with CUDA's form of a place.
#pragma once

#include "../runtime/placement.h"
#include "structs.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_mem_prefetch_async(void* dev_ptr, size_t count,
                                                                               CUmemLocation location, unsigned flags,
                                                                               CUstream stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(flags == 0);
  return hipMemPrefetchAsync(dev_ptr, count, cuda_to_hip_detail_place(location), stream);
}
