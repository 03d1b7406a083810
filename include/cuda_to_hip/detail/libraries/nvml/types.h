// NVML's types and constants, as far as its device queries need them. They need nothing of ROCm.
#pragma once

#define NVML_API_VERSION 12
#define NVML_DEVICE_NAME_BUFFER_SIZE 64
#define NVML_DEVICE_NAME_V2_BUFFER_SIZE 96
#define NVML_DEVICE_UUID_BUFFER_SIZE 80
#define NVML_DEVICE_UUID_V2_BUFFER_SIZE 96
#define NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE 32
#define NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE 16
#define NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT "%04X:%02X:%02X.0"
#define NVML_DEVICE_PCI_BUS_ID_FMT "%08X:%02X:%02X.0"
#define NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE 80

// clang-format off
#define CUDA_TO_HIP_DETAIL_EACH_NVML_ERROR(X) \
  X(UNINITIALIZED, 1) X(INVALID_ARGUMENT, 2) X(NOT_SUPPORTED, 3) X(NO_PERMISSION, 4) X(ALREADY_INITIALIZED, 5) \
  X(NOT_FOUND, 6) X(INSUFFICIENT_SIZE, 7) X(INSUFFICIENT_POWER, 8) X(DRIVER_NOT_LOADED, 9) X(TIMEOUT, 10) \
  X(IRQ_ISSUE, 11) X(LIBRARY_NOT_FOUND, 12) X(FUNCTION_NOT_FOUND, 13) X(CORRUPTED_INFOROM, 14) X(GPU_IS_LOST, 15) \
  X(RESET_REQUIRED, 16) X(OPERATING_SYSTEM, 17) X(LIB_RM_VERSION_MISMATCH, 18) X(IN_USE, 19) X(MEMORY, 20) \
  X(NO_DATA, 21) X(VGPU_ECC_NOT_SUPPORTED, 22) X(INSUFFICIENT_RESOURCES, 23) X(UNKNOWN, 999)
// clang-format on

#define CUDA_TO_HIP_DETAIL_ENUMERATOR(name, value) NVML_ERROR_##name = (value),
typedef enum nvmlReturn_enum {
  NVML_SUCCESS = 0,
  CUDA_TO_HIP_DETAIL_EACH_NVML_ERROR(CUDA_TO_HIP_DETAIL_ENUMERATOR)
} nvmlReturn_t;
#undef CUDA_TO_HIP_DETAIL_ENUMERATOR

static inline const char* nvmlErrorString(nvmlReturn_t result) {
#define CUDA_TO_HIP_DETAIL_NVML_TEXT(name, value) \
  if (result == (value)) return "NVML_ERROR_" #name;
  CUDA_TO_HIP_DETAIL_EACH_NVML_ERROR(CUDA_TO_HIP_DETAIL_NVML_TEXT)
#undef CUDA_TO_HIP_DETAIL_NVML_TEXT
  return result == NVML_SUCCESS ? "Success" : "Unknown Error";
}

typedef struct nvmlDevice_st* nvmlDevice_t;

typedef enum nvmlTemperatureSensors_enum { NVML_TEMPERATURE_GPU, NVML_TEMPERATURE_COUNT } nvmlTemperatureSensors_t;

typedef enum nvmlTemperatureThresholds_enum {
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN,
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
} nvmlTemperatureThresholds_t;

#define nvmlClocksThrottleReasonNone 0x0LL
#define nvmlClocksEventReasonNone 0x0LL
#define nvmlClocksThrottleReasonGpuIdle 0x1LL
#define nvmlClocksEventReasonGpuIdle 0x1LL
#define nvmlClocksThrottleReasonApplicationsClocksSetting 0x2LL
#define nvmlClocksEventReasonApplicationsClocksSetting 0x2LL
#define nvmlClocksThrottleReasonSwPowerCap 0x4LL
#define nvmlClocksEventReasonSwPowerCap 0x4LL
#define nvmlClocksThrottleReasonHwSlowdown 0x8LL
#define nvmlClocksThrottleReasonSyncBoost 0x10LL
#define nvmlClocksEventReasonSyncBoost 0x10LL
#define nvmlClocksThrottleReasonSwThermalSlowdown 0x20LL
#define nvmlClocksEventReasonSwThermalSlowdown 0x20LL
#define nvmlClocksThrottleReasonHwThermalSlowdown 0x40LL
#define nvmlClocksThrottleReasonHwPowerBrakeSlowdown 0x80LL
#define nvmlClocksThrottleReasonDisplayClockSetting 0x100LL
#define nvmlClocksEventReasonDisplayClockSetting 0x100LL
#define nvmlClocksThrottleReasonAll 0x1ffLL
#define nvmlClocksEventReasonAll 0x1ffLL

typedef enum nvmlSamplingType_enum {
  NVML_TOTAL_POWER_SAMPLES,
  NVML_GPU_UTILIZATION_SAMPLES,
  NVML_MEMORY_UTILIZATION_SAMPLES,
  NVML_ENC_UTILIZATION_SAMPLES,
  NVML_DEC_UTILIZATION_SAMPLES,
  NVML_PROCESSOR_CLK_SAMPLES,
  NVML_MEMORY_CLK_SAMPLES
} nvmlSamplingType_t;

typedef enum nvmlValueType_enum {
  NVML_VALUE_TYPE_DOUBLE,
  NVML_VALUE_TYPE_UNSIGNED_INT,
  NVML_VALUE_TYPE_UNSIGNED_LONG,
  NVML_VALUE_TYPE_UNSIGNED_LONG_LONG,
  NVML_VALUE_TYPE_SIGNED_LONG_LONG,
  NVML_VALUE_TYPE_SIGNED_INT
} nvmlValueType_t;

typedef union nvmlValue_st {
  double dVal;
  int siVal;
  unsigned uiVal;
  unsigned long ulVal;
  unsigned long long ullVal;
  long long sllVal;
} nvmlValue_t;

typedef struct nvmlSample_st {
  unsigned long long timeStamp;
  nvmlValue_t sampleValue;
} nvmlSample_t;

typedef enum nvmlClockType_enum {
  NVML_CLOCK_GRAPHICS,
  NVML_CLOCK_SM,
  NVML_CLOCK_MEM,
  NVML_CLOCK_VIDEO,
  NVML_CLOCK_COUNT
} nvmlClockType_t;

typedef struct nvmlMemory_st {
  unsigned long long total, free, used;
} nvmlMemory_t;

typedef struct nvmlUtilization_st {
  unsigned gpu, memory;
} nvmlUtilization_t;

typedef struct nvmlPciInfo_st {
  char busIdLegacy[NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE];
  unsigned domain, bus, device, pciDeviceId, pciSubSystemId;
  char busId[NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE];
} nvmlPciInfo_t;
