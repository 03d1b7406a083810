// The entry points that HIP imports and the simulator does not provide. Each says so and fails.
// HSA's headers are left out, so that these can ignore their arguments.
#include <cstdio>

namespace {

int refuse(const char* function) {
  constexpr int hsa_status_error = 0x1000;
  std::fprintf(stderr, "simulator: %s is not supported\n", function);
  return hsa_status_error;
}

}  // namespace

#define UNSUPPORTED(function) \
  extern "C" int function() { return refuse(#function); }

// Textures and surfaces.
UNSUPPORTED(hsa_amd_image_create)
UNSUPPORTED(hsa_ext_image_create)
UNSUPPORTED(hsa_ext_image_create_with_layout)
UNSUPPORTED(hsa_ext_image_data_get_info)
UNSUPPORTED(hsa_ext_image_destroy)
UNSUPPORTED(hsa_ext_image_export)
UNSUPPORTED(hsa_ext_image_import)
UNSUPPORTED(hsa_ext_sampler_create)
UNSUPPORTED(hsa_ext_sampler_create_v2)
UNSUPPORTED(hsa_ext_sampler_destroy)

// Sharing memory with other processes, graphics and files.
UNSUPPORTED(hsa_amd_ais_file_read)
UNSUPPORTED(hsa_amd_ais_file_write)
UNSUPPORTED(hsa_amd_interop_map_buffer)
UNSUPPORTED(hsa_amd_interop_unmap_buffer)
UNSUPPORTED(hsa_amd_ipc_memory_attach)
UNSUPPORTED(hsa_amd_ipc_memory_create)
UNSUPPORTED(hsa_amd_ipc_memory_detach)
UNSUPPORTED(hsa_amd_portable_export_dmabuf)
UNSUPPORTED(hsa_amd_vmem_export_shareable_handle)
UNSUPPORTED(hsa_amd_vmem_import_shareable_handle)

// Tuning and tracing the hardware.
UNSUPPORTED(hsa_agent_extension_supported)
UNSUPPORTED(hsa_system_extension_supported)
UNSUPPORTED(hsa_amd_agent_set_async_scratch_limit)
UNSUPPORTED(hsa_amd_coherency_set_type)
UNSUPPORTED(hsa_amd_enable_logging)
UNSUPPORTED(hsa_amd_queue_cu_set_mask)

// Agents that share the host's page tables.
UNSUPPORTED(hsa_memory_deregister)
UNSUPPORTED(hsa_memory_register)
