// Device queries. Attributes are read from the properties, so the two always agree, with each other and with device
// code, about the warp size and the compute capability.
#pragma once

#include "device_fields.h"
#include "managed_memory.h"
#include "textures/sizes.h"
#ifdef __cplusplus
#include "wavefront_query.h"
#endif

// ROCm 5 reports fewer properties. These are the ones that programs size their launches by.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_derive_properties(cudaDeviceProp* properties,
                                                                 const hipDeviceProp_t* hip) {
  if (!properties->sharedMemPerBlockOptin) properties->sharedMemPerBlockOptin = hip->sharedMemPerBlock;
  if (!properties->sharedMemPerMultiprocessor) properties->sharedMemPerMultiprocessor = hip->sharedMemPerBlock;
  if (!properties->regsPerMultiprocessor) properties->regsPerMultiprocessor = hip->regsPerBlock;
  properties->unifiedAddressing = 1;
  properties->hostRegisterSupported = 1;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_device_properties(cudaDeviceProp* properties, int device) {
  CUDA_TO_HIP_DETAIL_REQUIRE(properties);
  hipDeviceProp_t hip;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDeviceProperties(&hip, device));
  memset(properties, 0, sizeof *properties);
#define CUDA_TO_HIP_DETAIL_COPY_FIELD(type, name, extent) memcpy(&properties->name, &hip.name, sizeof hip.name);
  CUDA_TO_HIP_DETAIL_DEVICE_FIELDS(CUDA_TO_HIP_DETAIL_COPY_FIELD)
#if CUDA_TO_HIP_ROCM >= 600
  CUDA_TO_HIP_DETAIL_DEVICE_FIELDS_SINCE_6(CUDA_TO_HIP_DETAIL_COPY_FIELD)
#endif
#undef CUDA_TO_HIP_DETAIL_COPY_FIELD
  cuda_to_hip_detail_derive_properties(properties, &hip);
#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
  if (!cuda_to_hip_detail_has_images(&hip)) cuda_to_hip_detail_texture_limits(properties);
#else
  cuda_to_hip_detail_texture_limits(properties);
#endif
  if (cuda_to_hip_detail_caches_managed_memory()) properties->concurrentManagedAccess = 0;
  properties->major = CUDA_TO_HIP_ARCH / 100;
  properties->minor = CUDA_TO_HIP_ARCH / 10 % 10;
  properties->deviceNumaId = properties->hostNumaId = -1;
#if !defined(CUDA_TO_HIP_NATIVE_WARP)
  properties->warpSize = 32;
  return hipSuccess;
#elif defined(__cplusplus)
  return cuda_to_hip::detail::wavefront_size_of(&properties->warpSize, device);
#else
  return hipDeviceGetAttribute(&properties->warpSize, hipDeviceAttributeWarpSize, device);
#endif
}

// The runtime and the driver number their attributes alike. A size too large for an int is clamped.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_device_attribute(int* value, int attribute, int device) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value);
  cudaDeviceProp properties;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_device_properties(&properties, device));
  long long wide = 0;
  // NOLINTBEGIN(bugprone-branch-clone, bugprone-macro-parentheses)
  switch (attribute) {
#define CUDA_TO_HIP_DETAIL_FROM_FIELD(number, field) \
  case number:                                       \
    wide = (long long)properties.field;              \
    break;
#define CUDA_TO_HIP_DETAIL_FROM_HIP(number, name) \
  case number:                                    \
    return hipDeviceGetAttribute(value, name, device);
#define CUDA_TO_HIP_DETAIL_ABSENT(number) \
  case number:                            \
    break;
    CUDA_TO_HIP_DETAIL_DEVICE_ATTRIBUTES(CUDA_TO_HIP_DETAIL_FROM_FIELD, CUDA_TO_HIP_DETAIL_FROM_HIP,
                                         CUDA_TO_HIP_DETAIL_ABSENT)
#undef CUDA_TO_HIP_DETAIL_FROM_FIELD
#undef CUDA_TO_HIP_DETAIL_FROM_HIP
#undef CUDA_TO_HIP_DETAIL_ABSENT
    default:
      return hipErrorInvalidValue;
  }
  // NOLINTEND(bugprone-branch-clone, bugprone-macro-parentheses)
  *value = wide > INT_MAX ? INT_MAX : (int)wide;
  return hipSuccess;
}

// Every device shows the same compute capability, so only their sizes can tell them apart.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_choose_device(int* device, const cudaDeviceProp* wanted) {
  CUDA_TO_HIP_DETAIL_REQUIRE(wanted);
  hipDeviceProp_t hip;
  memset(&hip, 0, sizeof hip);
  hip.totalGlobalMem = wanted->totalGlobalMem;
  hip.sharedMemPerBlock = wanted->sharedMemPerBlock;
  hip.multiProcessorCount = wanted->multiProcessorCount;
  hip.l2CacheSize = wanted->l2CacheSize;
  return hipChooseDevice(device, &hip);
}

// Runs `action` with another device current.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_on_device(int device, hipError_t (*action)(unsigned*),
                                                               unsigned* argument) {
  int current = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&current));
  CUDA_TO_HIP_DETAIL_TRY(hipSetDevice(device));
  const hipError_t result = action(argument);
  CUDA_TO_HIP_DETAIL_TRY(hipSetDevice(current));
  return result;
}

// Host memory can always be mapped, and CUDA's runtime says so.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_device_flags(unsigned* flags) {
  CUDA_TO_HIP_DETAIL_TRY(hipGetDeviceFlags(flags));
  *flags |= hipDeviceMapHost;
  return hipSuccess;
}

// NOLINTNEXTLINE(readability-non-const-parameter)
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_set_flags(unsigned* flags) { return hipSetDeviceFlags(*flags); }

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_init_device(int device, unsigned device_flags, unsigned flags) {
  CUDA_TO_HIP_DETAIL_REQUIRE((flags & ~(unsigned)cudaInitDeviceFlagsAreValid) == 0);
  return cuda_to_hip_detail_on_device(device, flags ? cuda_to_hip_detail_set_flags : hipGetDeviceFlags, &device_flags);
}

// Device printf streams to the host and never fills up. The L2 limits are hints.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_limit(size_t* value, int limit) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value);
  if (limit == cudaLimitStackSize) return hipDeviceGetLimit(value, hipLimitStackSize);
  if (limit == cudaLimitMallocHeapSize) return hipDeviceGetLimit(value, hipLimitMallocHeapSize);
  *value = limit == cudaLimitPrintfFifoSize ? SIZE_MAX : 0;
  const int is_hint = limit == cudaLimitMaxL2FetchGranularity || limit == cudaLimitPersistingL2CacheSize;
  return is_hint || limit == cudaLimitPrintfFifoSize ? hipSuccess : hipErrorUnsupportedLimit;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_set_limit(int limit, size_t value) {
  if (limit == cudaLimitStackSize) return hipDeviceSetLimit(hipLimitStackSize, value);
  if (limit == cudaLimitMallocHeapSize) return hipDeviceSetLimit(hipLimitMallocHeapSize, value);
  return cuda_to_hip_detail_get_limit(&value, limit);
}

// HIP has one error for an address that is malformed and for one that no device has.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_device_at(int* device, const char* address) {
  const hipError_t result = hipDeviceGetByPCIBusId(device, address);
  if (result != hipErrorInvalidValue || !device || !address) return result;
  const size_t digits = strspn(address, "0123456789abcdefABCDEF");
  return digits > 0 && address[digits] == ':' ? hipErrorInvalidDevice : result;
}
