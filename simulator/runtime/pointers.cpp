// Locking host memory, and saying what a pointer points at.
#include <algorithm>

#include "memory/pages.h"
#include "memory/registry.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

hsa_amd_pointer_info_t describe(const MemoryRegion& region) {
  // Managed memory and mappings belong to no pool allocation, and HIP keeps track of them itself.
  if (region.kind == MemoryKind::managed || region.kind == MemoryKind::adopted || region.kind == MemoryKind::mapped) {
    return {};
  }
  const hsa_amd_memory_pool_t pool = region.pool != 0                  ? hsa_amd_memory_pool_t{region.pool}
                                     : region.kind == MemoryKind::code ? pool_of(gpu_agent(0), PoolType::coarse)
                                                                       : pool_of(cpu_agent, PoolType::fine);
  hsa_amd_pointer_info_t info{};
  info.type = region.kind == MemoryKind::registered ? HSA_EXT_POINTER_TYPE_LOCKED : HSA_EXT_POINTER_TYPE_HSA;
  info.agentBaseAddress = info.hostBaseAddress = pointer_to(region.range.begin);
  info.sizeInBytes = region.range.end - region.range.begin;
  info.agentOwner = owner_of(pool);
  info.global_flags = global_flags(pool);
  return info;
}

}  // namespace

extern "C" {

hsa_status_t hsa_amd_memory_lock_to_pool(void* host_pointer, size_t size, hsa_agent_t*, int, hsa_amd_memory_pool_t pool,
                                         uint32_t, void** agent_pointer) {
  const uint64_t begin = address_of(host_pointer);
  if (size == 0 || begin + size < begin || !is_mapped(begin) || !is_mapped(begin + size - 1)) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  add_region({{begin, begin + size, true, grain_of(pool)}, MemoryKind::registered, pool.handle});
  *agent_pointer = host_pointer;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_unlock(void* host_pointer) {
  return remove_region(address_of(host_pointer), MemoryKind::registered) ? HSA_STATUS_SUCCESS
                                                                         : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_amd_pointer_info(const void* pointer, hsa_amd_pointer_info_t* info, void* (*allocate)(size_t),
                                  uint32_t* agent_count, hsa_agent_t** agents) {
  if (pointer == nullptr || info == nullptr) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  const auto region = find_region(address_of(pointer));
  hsa_amd_pointer_info_t result = region ? describe(*region) : hsa_amd_pointer_info_t{};
  result.size = std::min<uint32_t>(info->size, sizeof(result));
  std::memcpy(info, &result, result.size);

  if (allocate != nullptr && agent_count != nullptr && agents != nullptr) {
    *agent_count = region ? device_count() : 0;
    *agents = static_cast<hsa_agent_t*>(allocate(*agent_count * sizeof(hsa_agent_t)));
    for (unsigned device = 0; device < *agent_count; ++device) {
      (*agents)[device] = gpu_agent(device);
    }
  }
  return HSA_STATUS_SUCCESS;
}

}  // extern "C"
}  // namespace simulator
