// NVML's start, and its ways of finding a device, over AMD SMI. A device's handle is AMD SMI's.
#pragma once

#include <amd_smi/amdsmi.h>
#include <stdio.h>
#include <string.h>

#include "types.h"

#define CUDA_TO_HIP_DETAIL_MOST_GPUS 256

static inline nvmlReturn_t cuda_to_hip_detail_nvml_result(amdsmi_status_t status) {
  switch (status) {
    case AMDSMI_STATUS_SUCCESS:
      return NVML_SUCCESS;
    case AMDSMI_STATUS_NOT_INIT:
      return NVML_ERROR_UNINITIALIZED;
    case AMDSMI_STATUS_INVAL:
    case AMDSMI_STATUS_NOT_FOUND:
      return NVML_ERROR_INVALID_ARGUMENT;
    case AMDSMI_STATUS_NOT_SUPPORTED:
    case AMDSMI_STATUS_NOT_YET_IMPLEMENTED:
      return NVML_ERROR_NOT_SUPPORTED;
    case AMDSMI_STATUS_NO_PERM:
      return NVML_ERROR_NO_PERMISSION;
    case AMDSMI_STATUS_DRIVER_NOT_LOADED:
      return NVML_ERROR_DRIVER_NOT_LOADED;
    case AMDSMI_STATUS_TIMEOUT:
      return NVML_ERROR_TIMEOUT;
    default:
      return NVML_ERROR_UNKNOWN;
  }
}

// Returns from the function if the call fails, or if there is no place for its answer.
#define CUDA_TO_HIP_DETAIL_SMI(answer, call)                                            \
  do {                                                                                  \
    const amdsmi_status_t status = (answer) ? (call) : AMDSMI_STATUS_INVAL;             \
    if (status != AMDSMI_STATUS_SUCCESS) return cuda_to_hip_detail_nvml_result(status); \
  } while (0)

static inline nvmlReturn_t nvmlInit_v2(void) {
  return cuda_to_hip_detail_nvml_result(amdsmi_init(AMDSMI_INIT_AMD_GPUS));
}

static inline nvmlReturn_t nvmlShutdown(void) { return cuda_to_hip_detail_nvml_result(amdsmi_shut_down()); }

typedef struct {
  amdsmi_processor_handle all[CUDA_TO_HIP_DETAIL_MOST_GPUS];
  unsigned count;
} cuda_to_hip_detail_gpus;

// A socket is a package, which may be divided into several GPUs.
static inline amdsmi_status_t cuda_to_hip_detail_list_gpus(cuda_to_hip_detail_gpus* gpus) {
  amdsmi_socket_handle sockets[CUDA_TO_HIP_DETAIL_MOST_GPUS];
  uint32_t socket_count = CUDA_TO_HIP_DETAIL_MOST_GPUS;
  amdsmi_status_t status = amdsmi_get_socket_handles(&socket_count, sockets);
  gpus->count = 0;
  for (uint32_t i = 0; i < socket_count && status == AMDSMI_STATUS_SUCCESS; ++i) {
    uint32_t found = CUDA_TO_HIP_DETAIL_MOST_GPUS - gpus->count;
    status = amdsmi_get_processor_handles(sockets[i], &found, gpus->all + gpus->count);
    gpus->count += found;
  }
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetCount_v2(unsigned* count) {
  cuda_to_hip_detail_gpus gpus;
  CUDA_TO_HIP_DETAIL_SMI(count, cuda_to_hip_detail_list_gpus(&gpus));
  *count = gpus.count;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned index, nvmlDevice_t* device) {
  cuda_to_hip_detail_gpus gpus;
  CUDA_TO_HIP_DETAIL_SMI(device, cuda_to_hip_detail_list_gpus(&gpus));
  if (index >= gpus.count) return NVML_ERROR_INVALID_ARGUMENT;
  *device = (nvmlDevice_t)gpus.all[index];
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned* index) {
  cuda_to_hip_detail_gpus gpus;
  CUDA_TO_HIP_DETAIL_SMI(index, cuda_to_hip_detail_list_gpus(&gpus));
  for (unsigned i = 0; i < gpus.count; ++i) {
    if (gpus.all[i] != device) continue;
    *index = i;
    return NVML_SUCCESS;
  }
  return NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId_v2(const char* text, nvmlDevice_t* device) {
  cuda_to_hip_detail_gpus gpus;
  unsigned domain = 0, bus = 0, slot = 0, function = 0;
  CUDA_TO_HIP_DETAIL_SMI(text && device, cuda_to_hip_detail_list_gpus(&gpus));
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the widths keep every number in range
  if (sscanf(text, "%8x:%2x:%2x.%1x", &domain, &bus, &slot, &function) < 3) return NVML_ERROR_INVALID_ARGUMENT;
  for (unsigned i = 0; i < gpus.count; ++i) {
    amdsmi_bdf_t place;
    CUDA_TO_HIP_DETAIL_SMI(device, amdsmi_get_gpu_device_bdf(gpus.all[i], &place));
    if (place.as_uint != ((uint64_t)domain << 16 | bus << 8 | slot << 3 | function)) continue;
    *device = (nvmlDevice_t)gpus.all[i];
    return NVML_SUCCESS;
  }
  return NVML_ERROR_NOT_FOUND;
}

#define nvmlInit nvmlInit_v2
#define nvmlDeviceGetCount nvmlDeviceGetCount_v2
#define nvmlDeviceGetHandleByIndex nvmlDeviceGetHandleByIndex_v2
#define nvmlDeviceGetHandleByPciBusId nvmlDeviceGetHandleByPciBusId_v2
