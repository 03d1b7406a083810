// NVML in C, over the real AMD SMI, with or without a GPU.
#include <nvml.h>

int main(void) {
  unsigned count = 0;
  nvmlDevice_t device = NULL;
  if (nvmlDeviceGetCount(&count) != NVML_ERROR_UNINITIALIZED) return 1;
  const nvmlReturn_t started = nvmlInit();
  puts(nvmlErrorString(started));
  if (started != NVML_SUCCESS) return started == NVML_ERROR_DRIVER_NOT_LOADED ? 0 : 2;
  if (nvmlDeviceGetCount(&count) != NVML_SUCCESS) return 3;
  if (nvmlDeviceGetHandleByIndex(count, &device) != NVML_ERROR_INVALID_ARGUMENT) return 4;
  return nvmlShutdown() == NVML_SUCCESS ? 0 : 5;
}
