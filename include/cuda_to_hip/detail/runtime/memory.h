// Memory calls that HIP lacks in some release, or answers otherwise.
#pragma once

#include "captures/blocking.h"
#include "managed_memory.h"
#include "structs.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_pointer_attributes(cudaPointerAttributes* attributes,
                                                                        const void* pointer) {
  CUDA_TO_HIP_DETAIL_REQUIRE(attributes);
  const cudaPointerAttributes unregistered = {cudaMemoryTypeUnregistered, cudaInvalidDeviceId, NULL, (void*)pointer};
  *attributes = unregistered;
  hipPointerAttribute_t hip;
  const hipError_t error = hipPointerGetAttributes(&hip, pointer);
  // That is how ROCm 5 reports memory that it does not know, and how every release reports a null pointer.
  if (error == hipErrorInvalidValue) return hipSuccess;
  if (error != hipSuccess || hip.device < 0) return error;
  const int on_host = hip.type == hipMemoryTypeHost;
  attributes->type = hip.isManaged ? cudaMemoryTypeManaged : on_host ? cudaMemoryTypeHost : cudaMemoryTypeDevice;
  attributes->device = hip.device;
  attributes->devicePointer = hip.devicePointer;
  attributes->hostPointer = hip.isManaged ? hip.devicePointer : on_host ? hip.hostPointer : NULL;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_pageable(const void* pointer) {
  cudaPointerAttributes found;
  return pointer && cuda_to_hip_detail_pointer_attributes(&found, pointer) == hipSuccess &&
         found.type == cudaMemoryTypeUnregistered;
}

// Ends an asynchronous copy. CUDA is done with pageable memory when such a call returns. HIP is too after a plain copy,
// but one with rows touches the memory only when the stream gets there. A captured copy does so in CUDA as well.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_finish_if_pageable(hipError_t result, const void* destination,
                                                                        const void* source, hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_TRY(result);
  if (!cuda_to_hip_detail_is_pageable(source) && !cuda_to_hip_detail_is_pageable(destination)) return hipSuccess;
  return cuda_to_hip_detail_is_capturing(stream) ? hipSuccess : hipStreamSynchronize(stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_box(const hipMemcpy3DParms* box, int async,
                                                              hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(box);
  if (!async) return CUDA_TO_HIP_DETAIL_BLOCKING(hipMemcpy3D, box);
  return cuda_to_hip_detail_finish_if_pageable(hipMemcpy3DAsync(box, stream), box->dstPtr.ptr, box->srcPtr.ptr, stream);
}

// Makes the __managed__ variables known to HIP. A launch that it refuses is enough.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_register_managed_variables(void) {
#if CUDA_TO_HIP_DETAIL_REGISTERS_MANAGED_AT_LAUNCH
  (void)hipModuleLaunchKernel(NULL, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL);
#endif
}

// Gives back a pointer that should be to managed memory, once HIP knows every such allocation.
CUDA_TO_HIP_DETAIL_API const void* cuda_to_hip_detail_managed(const void* memory) {
  if (cuda_to_hip_detail_is_pageable(memory)) cuda_to_hip_detail_register_managed_variables();
  return memory;
}

// CUDA gives a null pointer for an allocation that fails, and for an empty one.
CUDA_TO_HIP_DETAIL_API void** cuda_to_hip_detail_cleared(void** pointer) {
  if (pointer) *pointer = NULL;
  return pointer;
}

// HIP's number for a place in memory. It does not tell the host's NUMA nodes apart.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_place(cudaMemLocation location) {
  const int type = (int)location.type;
  return type == hipMemLocationTypeDevice ? location.id : type != 0 ? hipCpuDeviceId : hipInvalidDeviceId;
}

// Some advice takes no place, and CUDA then ignores the one given.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_advise(const void* memory, size_t bytes, hipMemoryAdvise advice,
                                                            int place) {
  if (advice == hipMemAdviseSetReadMostly || advice == hipMemAdviseUnsetReadMostly ||
      advice == hipMemAdviseUnsetPreferredLocation) {
    place = hipCpuDeviceId;
  }
  return cuda_to_hip_detail_hip_advise(cuda_to_hip_detail_managed(memory), bytes, advice, place);
}

// Range i goes to the location whose entry in `first_ranges` is the last not above i.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_prefetch_batch(void** ranges, const size_t* sizes, size_t count,
                                                                    const cudaMemLocation* locations,
                                                                    const size_t* first_ranges, size_t location_count,
                                                                    unsigned long long flags, hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(ranges && sizes && locations && first_ranges && location_count > 0 && flags == 0);
  for (size_t i = 0, location = 0; i < count; ++i) {
    if (location + 1 < location_count && first_ranges[location + 1] == i) ++location;
    CUDA_TO_HIP_DETAIL_TRY(
        hipMemPrefetchAsync(ranges[i], sizes[i], cuda_to_hip_detail_place(locations[location]), stream));
  }
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_batch(void* const* destinations, const void* const* sources,
                                                                const size_t* sizes, size_t count,
                                                                const cudaMemcpyAttributes* attributes,
                                                                size_t attribute_count, size_t* failed,
                                                                hipStream_t stream) {
  if (failed) *failed = SIZE_MAX;
  CUDA_TO_HIP_DETAIL_REQUIRE(destinations && sources && sizes && attributes && attribute_count > 0);
  for (size_t i = 0; i < count; ++i) {
    const hipError_t error = hipMemcpyAsync(destinations[i], sources[i], sizes[i], hipMemcpyDefault, stream);
    if (error != hipSuccess && failed) *failed = i;
    CUDA_TO_HIP_DETAIL_TRY(error);
  }
  // With this order the caller may reuse a source as soon as the call returns.
  for (size_t i = 0; i < attribute_count; ++i) {
    if (attributes[i].srcAccessOrder == cudaMemcpySrcAccessOrderDuringApiCall) return hipStreamSynchronize(stream);
  }
  return hipSuccess;
}

// HIP has no pools of host or managed memory.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_device_pool(const cudaMemLocation* location,
                                                             cudaMemAllocationType type) {
  return location && location->type == hipMemLocationTypeDevice && type == hipMemAllocationTypePinned;
}
