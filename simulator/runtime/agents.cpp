// What the agents say about themselves.
#include <array>

#include "runtime/copies.h"
#include "runtime/part.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

constexpr hsa_isa_t only_isa{1};

// Attributes that ROCm 6's headers do not name.
constexpr uint32_t scratch_limit_max = 0xA116;
constexpr uint32_t scratch_limit_current = 0xA117;

hsa_status_t answer_text(void* value, const std::string& text) {
  std::memcpy(value, text.c_str(), text.size() + 1);
  return HSA_STATUS_SUCCESS;
}

// The limits are those of the part, though creating an image fails.
hsa_status_t image_info(uint32_t attribute, void* value) {
  const auto limit = [](uint32_t size) { return part().has_images ? size : 0; };
  switch (attribute) {
    case HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS:
      return answer<uint32_t>(value, limit(16));
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES:
      return answer<uint32_t>(value, limit(128));
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES:
      return answer<uint32_t>(value, limit(64));
    case HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS:
      return answer<uint32_t>(value, limit(8192));
    case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS:
      return answer<uint32_t>(value, limit(16384));
    case HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS:
      return answer<uint32_t>(value, limit(UINT32_MAX));
    case HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS:
      return answer<std::array<uint32_t, 2>>(value, {limit(16384), limit(16384)});
    case HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS:
      return answer<std::array<uint32_t, 3>>(value, {limit(16384), limit(16384), limit(8192)});
    default:
      return unsupported_attribute("hsa_agent_get_info", attribute);
  }
}

hsa_status_t gpu_info(hsa_agent_t agent, uint32_t attribute, void* value) {
  const unsigned device = device_of(agent);
  switch (attribute) {
    // Identity.
    case HSA_AGENT_INFO_DEVICE:
      return answer<hsa_device_type_t>(value, HSA_DEVICE_TYPE_GPU);
    case HSA_AGENT_INFO_NAME:
      return answer_text(value, std::string(target().name));
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
      return answer_text(value, "Simulated " + std::string(part().product));
    case HSA_AMD_AGENT_INFO_UUID:
      return answer_text(value, "GPU-51b000000000000" + std::to_string(device));
    case HSA_AMD_AGENT_INFO_CHIP_ID:
      return answer<uint32_t>(value, part().chip_id);
    case HSA_AMD_AGENT_INFO_BDFID:
      return answer<uint32_t>(value, (device + 1) << 8);
    case HSA_AGENT_INFO_NODE:
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
      return answer<uint32_t>(value, device + 1);
    case HSA_AMD_AGENT_INFO_DOMAIN:
    case HSA_AMD_AGENT_INFO_ASIC_REVISION:
      return answer<uint32_t>(value, 0);
    case HSA_AGENT_INFO_VERSION_MAJOR:
    case HSA_AGENT_INFO_VERSION_MINOR:
      return answer<uint16_t>(value, 1);
    case HSA_AGENT_INFO_PROFILE:
      return answer<hsa_profile_t>(value, HSA_PROFILE_BASE);
    case HSA_AGENT_INFO_EXTENSIONS:
      return answer<std::array<uint8_t, 128>>(value, {1 << HSA_EXTENSION_IMAGES});
    case HSA_AMD_AGENT_INFO_NEAREST_CPU:
      return answer<hsa_agent_t>(value, cpu_agent);

    // Execution.
    case HSA_AGENT_INFO_WAVEFRONT_SIZE:
      return answer<uint32_t>(value, target().wave_size);
    case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE:
      return answer<uint32_t>(value, 1024);
    case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
      return answer<std::array<uint16_t, 3>>(value, {1024, 1024, 1024});
    case HSA_AGENT_INFO_QUEUE_MAX_SIZE:
      return answer<uint32_t>(value, 128 * 1024);
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES:
      return answer<bool>(value, true);
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
    case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT:
      return answer<uint32_t>(value, compute_units);
    case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU:
      return answer<uint32_t>(value, part().simds_per_compute_unit);
    case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU:
      return answer<uint32_t>(value, 32);
    case HSA_AMD_AGENT_INFO_NUM_XCC:
      return answer<uint32_t>(value, 1);
    case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
      return answer<uint32_t>(value, part().clock_mhz);
    case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY:
      return answer<uint64_t>(value, 100'000'000);
    case scratch_limit_max:
    case scratch_limit_current:
      return answer<uint64_t>(value, uint64_t{4} << 30);

    // Memory.
    case HSA_AMD_AGENT_INFO_MEMORY_AVAIL:
      return answer<uint64_t>(value, available_memory(agent));
    case HSA_AMD_AGENT_INFO_CACHELINE_SIZE:
      return answer<uint32_t>(value, part().cache_line_size);
    case HSA_AGENT_INFO_CACHE_SIZE:
      return answer<std::array<uint32_t, 4>>(value, {part().l1_size, part().l2_size});
    case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY:
      return answer<uint32_t>(value, part().memory_clock_mhz);
    case HSA_AMD_AGENT_INFO_MEMORY_WIDTH:
      return answer<uint32_t>(value, part().memory_bus_width);
    case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG:
      return answer<uint32_t>(value, copy_engines_per_device);
    case HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG:
      return answer<uint32_t>(value, 0);
    case HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES:
      return answer<std::array<uint8_t, 8>>(value, {});
    case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS:
      return answer<bool>(value, false);
    case HSA_AMD_AGENT_INFO_HDP_FLUSH:
      return answer<hsa_amd_hdp_flush_t>(value, {});
    default:
      return image_info(attribute, value);
  }
}

}  // namespace

extern "C" {

hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void*), void* data) {
  hsa_status_t status = callback(cpu_agent, data);
  for (unsigned device = 0; device < device_count() && status == HSA_STATUS_SUCCESS; ++device) {
    status = callback(gpu_agent(device), data);
  }
  return status;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void* value) {
  if (is_gpu(agent)) {
    return gpu_info(agent, attribute, value);
  }
  if (!is_cpu(agent)) {
    return HSA_STATUS_ERROR_INVALID_AGENT;
  }
  if (attribute == HSA_AGENT_INFO_DEVICE) {
    return answer<hsa_device_type_t>(value, HSA_DEVICE_TYPE_CPU);
  }
  return unsupported_attribute("hsa_agent_get_info for the CPU", attribute);
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t agent, hsa_status_t (*callback)(hsa_isa_t, void*), void* data) {
  return is_gpu(agent) ? callback(only_isa, data) : HSA_STATUS_ERROR_INVALID_AGENT;
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t, hsa_isa_info_t attribute, void* value) {
  switch (attribute) {
    case HSA_ISA_INFO_NAME_LENGTH:
      return answer<uint32_t>(value, target().isa_name.size() + 1);
    case HSA_ISA_INFO_NAME:
      return answer_text(value, std::string(target().isa_name));
    default:
      return unsupported_attribute(__func__, attribute);
  }
}

}  // extern "C"
}  // namespace simulator
