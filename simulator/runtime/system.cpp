// Start-up, shutdown and facts about the whole system.
#include <hsa/hsa_ven_amd_loader.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <string_view>

#include "loader/code_object.h"
#include "memory/pages.h"
#include "runtime/topology.h"
#include "target.h"

namespace simulator {
namespace {

hsa_status_t query_host_address(const void* device_address, const void** host_address) {
  if (!find_code(address_of(device_address))) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  *host_address = device_address;
  return HSA_STATUS_SUCCESS;
}

}  // namespace

unsigned device_count() {
  static const unsigned count = [] {
    const char* setting = std::getenv("CUDA_TO_HIP_SIM_DEVICES");
    const std::string_view text = setting != nullptr ? setting : "1";
    unsigned value = 0;
    if (std::from_chars(text.begin(), text.end(), value).ptr != text.end() || value < 1 || value > max_devices) {
      stop("CUDA_TO_HIP_SIM_DEVICES is '" + std::string(text) + "', not a number from 1 to " +
           std::to_string(max_devices));
    }
    return value;
  }();
  return count;
}

extern "C" {

hsa_status_t hsa_init() {
  // Both stop the program if their setting is bad.
  target();
  device_count();
  return HSA_STATUS_SUCCESS;
}

// Threads and memory last until the process ends.
hsa_status_t hsa_shut_down() { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void* value) {
  switch (attribute) {
    case HSA_SYSTEM_INFO_VERSION_MAJOR:
    case HSA_SYSTEM_INFO_VERSION_MINOR:
      return answer<uint16_t>(value, 1);
    case HSA_SYSTEM_INFO_TIMESTAMP:
      return answer<uint64_t>(value, timestamp());
    case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY:
      return answer<uint64_t>(value, timestamp_frequency);
    case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
    case HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED:
      return answer<bool>(value, true);
    case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:
    case HSA_AMD_SYSTEM_INFO_XNACK_ENABLED:
    case HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED:
      return answer<bool>(value, false);
    default:
      return unsupported_attribute(__func__, attribute);
  }
}

hsa_status_t hsa_system_get_major_extension_table(uint16_t extension, uint16_t version_major, size_t table_length,
                                                  void* table) {
  if (extension != HSA_EXTENSION_AMD_LOADER || version_major != 1 ||
      table_length != sizeof(hsa_ven_amd_loader_1_00_pfn_t)) {
    return unsupported("the " + std::to_string(table_length) + "-byte table of HSA extension " + hex(extension));
  }
  return answer<hsa_ven_amd_loader_1_00_pfn_t>(
      table, {query_host_address,
              [](hsa_ven_amd_loader_segment_descriptor_t*, size_t*) {
                return unsupported("hsa_ven_amd_loader_query_segment_descriptors");
              },
              [](const void*, hsa_executable_t*) { return unsupported("hsa_ven_amd_loader_query_executable"); }});
}

hsa_status_t hsa_status_string(hsa_status_t status, const char** status_string) {
  switch (status) {
    case HSA_STATUS_SUCCESS:
      *status_string = "HSA_STATUS_SUCCESS";
      break;
    case HSA_STATUS_ERROR_EXCEPTION:
      *status_string = "HSA_STATUS_ERROR_EXCEPTION: a kernel trapped";
      break;
    case HSA_STATUS_ERROR_OUT_OF_RESOURCES:
      *status_string = "HSA_STATUS_ERROR_OUT_OF_RESOURCES";
      break;
    default:
      *status_string = "the simulator refused an HSA call";
  }
  return HSA_STATUS_SUCCESS;
}

// The handler is for memory faults and hardware failures. The simulator reports a fault itself and ends the process.
hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t, void*) {
  return HSA_STATUS_SUCCESS;
}

}  // extern "C"
}  // namespace simulator
