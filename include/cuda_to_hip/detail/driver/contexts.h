// Contexts. HIP has one for each device, which is current exactly when its device is.
//
// HIP's own calls do not keep to that: creating or popping a context leaves the current device as it was, and several
// are not implemented. Here HIP's stack holds only the contexts to go back to.
#pragma once

#include "../runtime/devices.h"
#include "../runtime/textures/descriptors.h"
#include "structs.h"

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_context_of(CUcontext* context, int device) {
  return hipDevicePrimaryCtxRetain(context, device);
}

// Null stands for the current context.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_device_of(int* device, CUcontext context) {
  CUDA_TO_HIP_DETAIL_REQUIRE(device);
  if (!context) return hipGetDevice(device);
  CUcontext candidate = NULL;
  for (*device = 0; cuda_to_hip_detail_context_of(&candidate, *device) == hipSuccess; ++*device) {
    if (candidate == context) return hipSuccess;
  }
  return hipErrorInvalidContext;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_current_context(CUcontext* context) {
  int device = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  return cuda_to_hip_detail_context_of(context, device);
}

// Calls a HIP function that takes a device, with the device of a context.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_with_device_of(CUcontext context, hipError_t (*action)(int)) {
  int device = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_of(&device, context));
  return action(device);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_push_context(CUcontext context) {
  CUDA_TO_HIP_DETAIL_REQUIRE(context);
  int device = 0;
  CUcontext current = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_of(&device, context));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_current_context(&current));
  CUDA_TO_HIP_DETAIL_TRY(hipCtxPushCurrent(current));
  return hipSetDevice(device);
}

// With nothing to go back to, the device stays current.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_pop_context(CUcontext* popped) {
  if (popped) CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_current_context(popped));
  CUcontext earlier = NULL;
  return hipCtxPopCurrent(&earlier) == hipSuccess ? cuda_to_hip_detail_with_device_of(earlier, hipSetDevice)
                                                  : hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_set_context(CUcontext context) {
  return context ? cuda_to_hip_detail_with_device_of(context, hipSetDevice) : cuda_to_hip_detail_pop_context(NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_create_context(CUcontext* context,
                                                                    const CUctxCreateParams* parameters, unsigned flags,
                                                                    int device) {
  if (parameters && (parameters->numExecAffinityParams != 0 || parameters->cigParams)) return hipErrorNotSupported;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_context_of(context, device));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_on_device(device, cuda_to_hip_detail_set_flags, &flags));
  return cuda_to_hip_detail_push_context(*context);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_destroy_context(CUcontext context) {
  CUDA_TO_HIP_DETAIL_REQUIRE(context);
  int device = 0, current = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_of(&device, context));
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&current));
  return device == current ? cuda_to_hip_detail_pop_context(NULL) : hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_synchronize(unsigned* unused) {
  (void)unused;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_admit(cuda_to_hip_detail_device_wait, NULL));
  return cuda_to_hip_detail_synchronize_and_recycle();
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_synchronize_device(int device) {
  return cuda_to_hip_detail_on_device(device, cuda_to_hip_detail_synchronize, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_reset(unsigned* unused) {
  (void)unused;
  return cuda_to_hip_detail_reset_device();
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_enable_peer(int device) {
  return hipDeviceEnablePeerAccess(device, 0);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_context_id(CUcontext context, unsigned long long* id) {
  CUDA_TO_HIP_DETAIL_REQUIRE(id);
  int device = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_of(&device, context));
  *id = (unsigned long long)device + 1;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_context_state(int device, unsigned* flags, int* active) {
  CUDA_TO_HIP_DETAIL_TRY(hipDevicePrimaryCtxGetState(device, flags, active));
  return flags ? cuda_to_hip_detail_on_device(device, hipGetDeviceFlags, flags) : hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_legacy_properties(CUdevprop* legacy, int device) {
  CUDA_TO_HIP_DETAIL_REQUIRE(legacy);
  cudaDeviceProp properties;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_properties(&properties, device));
  legacy->maxThreadsPerBlock = properties.maxThreadsPerBlock;
  memcpy(legacy->maxThreadsDim, properties.maxThreadsDim, sizeof legacy->maxThreadsDim);
  memcpy(legacy->maxGridSize, properties.maxGridSize, sizeof legacy->maxGridSize);
  legacy->sharedMemPerBlock = (int)properties.sharedMemPerBlock;
  legacy->SIMDWidth = properties.warpSize;
  legacy->regsPerBlock = properties.regsPerBlock;
  legacy->clockRate = properties.clockRate;
  legacy->textureAlign = (int)properties.textureAlignment;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_attribute(&legacy->memPitch, cudaDevAttrMaxPitch, device));
  return cuda_to_hip_detail_device_attribute(&legacy->totalConstantMemory, cudaDevAttrTotalConstantMemory, device);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_compute_capability(int* major, int* minor, int device) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_attribute(major, cudaDevAttrComputeCapabilityMajor, device));
  return cuda_to_hip_detail_device_attribute(minor, cudaDevAttrComputeCapabilityMinor, device);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_ctx_enable_peer_access(CUcontext peer_context,
                                                                                   unsigned flags) {
  CUDA_TO_HIP_DETAIL_REQUIRE(flags == 0);
  return cuda_to_hip_detail_with_device_of(peer_context, cuda_to_hip_detail_enable_peer);
}
