// What NVML says of a device, in NVML's units. Without AMD SMI's header only the types are declared.
#pragma once

#include "types.h"

#if !__has_include(<amd_smi/amdsmi.h>)
#define nvmlInit nvmlInit_v2
nvmlReturn_t nvmlInit_v2(void)
    __attribute__((unavailable("CudaToHip: NVML's functions need AMD SMI; install libamd-smi-dev (Debian, Ubuntu) or "
                               "amd-smi-lib (AMD's repository)")));
#else
#include <sys/time.h>

#include "devices.h"

static inline nvmlReturn_t cuda_to_hip_detail_nvml_text(char* out, unsigned room, const char* text) {
  const size_t bytes = strlen(text) + 1;
  if (bytes > room) return NVML_ERROR_INSUFFICIENT_SIZE;
  memcpy(out, text, bytes);
  return NVML_SUCCESS;
}

// AMD SMI fills a reading that the GPU lacks with ones, 16 of them or more.
static inline nvmlReturn_t cuda_to_hip_detail_nvml_reading(unsigned* out, uint64_t reading, unsigned scale) {
  if (reading >= 0xffff) return NVML_ERROR_NOT_SUPPORTED;
  *out = (unsigned)reading * scale;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlSystemGetDriverVersion(char* version, unsigned room) {
  cuda_to_hip_detail_gpus gpus;
  amdsmi_driver_info_t driver;
  CUDA_TO_HIP_DETAIL_SMI(version, cuda_to_hip_detail_list_gpus(&gpus));
  if (gpus.count == 0) return NVML_ERROR_DRIVER_NOT_LOADED;
  CUDA_TO_HIP_DETAIL_SMI(version, amdsmi_get_gpu_driver_info(gpus.all[0], &driver));
  return cuda_to_hip_detail_nvml_text(version, room, driver.driver_version);
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char* name, unsigned room) {
  amdsmi_asic_info_t chip;
  CUDA_TO_HIP_DETAIL_SMI(name, amdsmi_get_gpu_asic_info(device, &chip));
  return cuda_to_hip_detail_nvml_text(name, room, chip.market_name);
}

static inline nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char* uuid, unsigned room) {
  char text[NVML_DEVICE_UUID_BUFFER_SIZE] = "GPU-";
  unsigned length = sizeof text - 5;
  CUDA_TO_HIP_DETAIL_SMI(uuid, amdsmi_get_gpu_device_uuid(device, &length, text + 4));
  return cuda_to_hip_detail_nvml_text(uuid, room, text);
}

static inline nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t device, nvmlPciInfo_t* pci) {
  amdsmi_bdf_t place;
  amdsmi_asic_info_t chip;
  CUDA_TO_HIP_DETAIL_SMI(pci, amdsmi_get_gpu_device_bdf(device, &place));
  CUDA_TO_HIP_DETAIL_SMI(pci, amdsmi_get_gpu_asic_info(device, &chip));
  const unsigned function = (unsigned)place.as_uint & 7;
  pci->domain = (unsigned)(place.as_uint >> 16);
  pci->bus = (unsigned)place.as_uint >> 8 & 0xff;
  pci->device = (unsigned)place.as_uint >> 3 & 0x1f;
  pci->pciDeviceId = (unsigned)chip.device_id << 16 | chip.vendor_id;
  pci->pciSubSystemId = chip.subvendor_id;
  (void)snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.%u", pci->domain, pci->bus, pci->device, function);
  (void)snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, "%04X:%02X:%02X.%u", pci->domain & 0xffff, pci->bus,
                 pci->device, function);
  return NVML_SUCCESS;
}
#define nvmlDeviceGetPciInfo nvmlDeviceGetPciInfo_v3

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t* memory) {
  uint64_t total = 0, used = 0;
  CUDA_TO_HIP_DETAIL_SMI(memory, amdsmi_get_gpu_memory_total(device, AMDSMI_MEM_TYPE_VRAM, &total));
  CUDA_TO_HIP_DETAIL_SMI(memory, amdsmi_get_gpu_memory_usage(device, AMDSMI_MEM_TYPE_VRAM, &used));
  memory->total = total;
  memory->used = used;
  memory->free = total - used;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device, nvmlUtilization_t* rates) {
  amdsmi_engine_usage_t usage;
  CUDA_TO_HIP_DETAIL_SMI(rates, amdsmi_get_gpu_activity(device, &usage));
  const nvmlReturn_t result = cuda_to_hip_detail_nvml_reading(&rates->gpu, usage.gfx_activity, 1);
  return result != NVML_SUCCESS ? result : cuda_to_hip_detail_nvml_reading(&rates->memory, usage.umc_activity, 1);
}

// MI300 has no sensor at the chip's edge.
static inline nvmlReturn_t cuda_to_hip_detail_nvml_degrees(nvmlDevice_t device, amdsmi_temperature_metric_t metric,
                                                           unsigned* degrees) {
  int64_t reading = 0;
  if (!degrees) return NVML_ERROR_INVALID_ARGUMENT;
  if (amdsmi_get_temp_metric(device, AMDSMI_TEMPERATURE_TYPE_EDGE, metric, &reading) != AMDSMI_STATUS_SUCCESS) {
    CUDA_TO_HIP_DETAIL_SMI(degrees, amdsmi_get_temp_metric(device, AMDSMI_TEMPERATURE_TYPE_HOTSPOT, metric, &reading));
  }
  return cuda_to_hip_detail_nvml_reading(degrees, (uint64_t)reading, 1);
}

static inline nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensor,
                                                    unsigned* degrees) {
  if (sensor != NVML_TEMPERATURE_GPU) return NVML_ERROR_INVALID_ARGUMENT;
  return cuda_to_hip_detail_nvml_degrees(device, AMDSMI_TEMP_CURRENT, degrees);
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device, nvmlTemperatureThresholds_t threshold,
                                                             unsigned* degrees) {
  const int shuts_down = threshold == NVML_TEMPERATURE_THRESHOLD_SHUTDOWN;
  return cuda_to_hip_detail_nvml_degrees(device, shuts_down ? AMDSMI_TEMP_EMERGENCY : AMDSMI_TEMP_CRITICAL, degrees);
}

// MI300 and later give the present power, and the others an average.
static inline nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned* milliwatts) {
  amdsmi_power_info_t power;
  CUDA_TO_HIP_DETAIL_SMI(milliwatts, amdsmi_get_power_info(device, &power));
  const uint64_t watts = power.current_socket_power < 0xffff ? power.current_socket_power : power.average_socket_power;
  return cuda_to_hip_detail_nvml_reading(milliwatts, watts, 1000);
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device, unsigned* milliwatts) {
  amdsmi_power_cap_info_t limits;
  CUDA_TO_HIP_DETAIL_SMI(milliwatts, amdsmi_get_power_cap_info(device, 0, &limits));
  *milliwatts = (unsigned)(limits.power_cap / 1000);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetEnforcedPowerLimit(nvmlDevice_t device, unsigned* milliwatts) {
  return nvmlDeviceGetPowerManagementLimit(device, milliwatts);
}

static inline nvmlReturn_t nvmlDeviceGetTotalEnergyConsumption(nvmlDevice_t device, unsigned long long* millijoules) {
  uint64_t steps = 0, time = 0;
  float microjoules_each = 0;
  CUDA_TO_HIP_DETAIL_SMI(millijoules, amdsmi_get_energy_count(device, &steps, &microjoules_each, &time));
  *millijoules = (unsigned long long)((double)steps * microjoules_each / 1000);
  return NVML_SUCCESS;
}

static inline amdsmi_status_t cuda_to_hip_detail_nvml_clock(nvmlDevice_t device, nvmlClockType_t type,
                                                            amdsmi_clk_info_t* clock) {
  const amdsmi_clk_type_t types[] = {AMDSMI_CLK_TYPE_GFX, AMDSMI_CLK_TYPE_GFX, AMDSMI_CLK_TYPE_MEM,
                                     AMDSMI_CLK_TYPE_VCLK0};
  return (unsigned)type < NVML_CLOCK_COUNT ? amdsmi_get_clock_info(device, types[type], clock) : AMDSMI_STATUS_INVAL;
}

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type, unsigned* megahertz) {
  amdsmi_clk_info_t clock;
  CUDA_TO_HIP_DETAIL_SMI(megahertz, cuda_to_hip_detail_nvml_clock(device, type, &clock));
  return cuda_to_hip_detail_nvml_reading(megahertz, clock.clk, 1);
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type, unsigned* megahertz) {
  amdsmi_clk_info_t clock;
  CUDA_TO_HIP_DETAIL_SMI(megahertz, cuda_to_hip_detail_nvml_clock(device, type, &clock));
  return cuda_to_hip_detail_nvml_reading(megahertz, clock.max_clk, 1);
}

static inline nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned* percent) {
  int64_t speed = 0;
  uint64_t full = 0;
  CUDA_TO_HIP_DETAIL_SMI(percent, amdsmi_get_gpu_fan_speed(device, 0, &speed));
  CUDA_TO_HIP_DETAIL_SMI(percent, amdsmi_get_gpu_fan_speed_max(device, 0, &full));
  return full != 0 ? cuda_to_hip_detail_nvml_reading(percent, (uint64_t)speed * 100 / full, 1)
                   : NVML_ERROR_NOT_SUPPORTED;
}

// The kernel's driver gives 32 bits to limits of power and current, the next 24 to heat, and the rest to other causes.
static inline nvmlReturn_t nvmlDeviceGetCurrentClocksEventReasons(nvmlDevice_t device, unsigned long long* reasons) {
  amdsmi_gpu_metrics_t metrics;
  CUDA_TO_HIP_DETAIL_SMI(reasons, amdsmi_get_gpu_metrics_info(device, &metrics));
  const uint64_t causes = metrics.indep_throttle_status;
  if (causes == UINT64_MAX) return NVML_ERROR_NOT_SUPPORTED;
  *reasons = (causes & 0xffffffff ? nvmlClocksEventReasonSwPowerCap : 0) |
             (causes >> 32 & 0xffffff ? nvmlClocksEventReasonSwThermalSlowdown : 0) |
             (causes >> 56 ? nvmlClocksThrottleReasonHwSlowdown : 0);
  return NVML_SUCCESS;
}
#define nvmlDeviceGetCurrentClocksThrottleReasons nvmlDeviceGetCurrentClocksEventReasons

static inline nvmlReturn_t cuda_to_hip_detail_nvml_sample(nvmlDevice_t device, nvmlSamplingType_t type,
                                                          unsigned* value) {
  if (type == NVML_TOTAL_POWER_SAMPLES) return nvmlDeviceGetPowerUsage(device, value);
  if (type == NVML_PROCESSOR_CLK_SAMPLES) return nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, value);
  if (type == NVML_MEMORY_CLK_SAMPLES) return nvmlDeviceGetClockInfo(device, NVML_CLOCK_MEM, value);
  if (type != NVML_GPU_UTILIZATION_SAMPLES && type != NVML_MEMORY_UTILIZATION_SAMPLES) return NVML_ERROR_NOT_SUPPORTED;
  nvmlUtilization_t rates = {0, 0};
  const nvmlReturn_t result = nvmlDeviceGetUtilizationRates(device, &rates);
  *value = type == NVML_GPU_UTILIZATION_SAMPLES ? rates.gpu : rates.memory;
  return result;
}

// AMD SMI keeps no history, so there is one sample, taken now.
static inline nvmlReturn_t nvmlDeviceGetSamples(nvmlDevice_t device, nvmlSamplingType_t type,
                                                unsigned long long last_seen, nvmlValueType_t* value_type,
                                                unsigned* count, nvmlSample_t* samples) {
  if (!value_type || !count || (samples && *count == 0)) return NVML_ERROR_INVALID_ARGUMENT;
  unsigned value = 0;
  const nvmlReturn_t result = cuda_to_hip_detail_nvml_sample(device, type, &value);
  if (result != NVML_SUCCESS) return result;
  struct timeval now;
  (void)gettimeofday(&now, NULL);
  const unsigned long long microseconds = (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
  if (microseconds <= last_seen) return NVML_ERROR_NOT_FOUND;
  *value_type = NVML_VALUE_TYPE_UNSIGNED_INT;
  *count = 1;
  if (samples) {
    samples->timeStamp = microseconds;
    samples->sampleValue.uiVal = value;
  }
  return NVML_SUCCESS;
}
#endif
