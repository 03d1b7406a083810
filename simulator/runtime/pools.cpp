// Memory pools: what they are, who can reach them, and allocation from them.
#include <unistd.h>

#include <array>
#include <atomic>

#include "memory/pages.h"
#include "memory/registry.h"
#include "runtime/part.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

constexpr uint64_t large_page_size = 2 << 20;

// Host memory is left to the operating system to account for.
std::array<std::atomic<uint64_t>, max_devices> memory_in_use;

uint64_t capacity(hsa_agent_t agent) {
  return is_cpu(agent) ? sysconf(_SC_PHYS_PAGES) * page_size : part().memory_gib << 30;
}

hsa_amd_memory_pool_access_t access(hsa_agent_t agent, hsa_amd_memory_pool_t pool) {
  if (owner_of(pool).handle == agent.handle) {
    return HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT;
  }
  return type_of(pool) == PoolType::lds ? HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED
                                        : HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT;
}

// Without atomics on the link, HIP drops every kernel that prints.
hsa_amd_memory_pool_link_info_t link() {
  hsa_amd_memory_pool_link_info_t info{};
  info.atomic_support_32bit = true;
  info.atomic_support_64bit = true;
  info.link_type = HSA_AMD_LINK_INFO_TYPE_PCIE;
  info.numa_distance = 20;
  return info;
}

}  // namespace

uint32_t global_flags(hsa_amd_memory_pool_t pool) {
  switch (type_of(pool)) {
    case PoolType::coarse:
      return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
    case PoolType::fine:
      return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
    case PoolType::kernel_arguments:
      return HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED | HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT;
    default:
      return 0;
  }
}

uint64_t available_memory(hsa_agent_t agent) {
  return capacity(agent) - (is_gpu(agent) ? memory_in_use.at(device_of(agent)).load() : 0);
}

bool take_memory(hsa_agent_t agent, uint64_t size) {
  if (size > capacity(agent) || is_cpu(agent)) {
    return size <= capacity(agent);
  }
  auto& in_use = memory_in_use.at(device_of(agent));
  uint64_t before = in_use;
  do {
    if (round_up(size, page_size) > capacity(agent) - before) {
      return false;
    }
  } while (!in_use.compare_exchange_weak(before, before + round_up(size, page_size)));
  return true;
}

void return_memory(hsa_agent_t agent, uint64_t size) {
  if (is_gpu(agent)) {
    memory_in_use.at(device_of(agent)) -= round_up(size, page_size);
  }
}

extern "C" {

hsa_status_t hsa_amd_agent_iterate_memory_pools(hsa_agent_t agent,
                                                hsa_status_t (*callback)(hsa_amd_memory_pool_t, void*), void* data) {
  for (PoolType type : {PoolType::coarse, PoolType::fine, is_cpu(agent) ? PoolType::kernel_arguments : PoolType::lds}) {
    if (const hsa_status_t status = callback(pool_of(agent, type), data); status != HSA_STATUS_SUCCESS) {
      return status;
    }
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t pool, hsa_amd_memory_pool_info_t attribute,
                                          void* value) {
  const bool is_lds = type_of(pool) == PoolType::lds;
  switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
      return answer<hsa_amd_segment_t>(value, is_lds ? HSA_AMD_SEGMENT_GROUP : HSA_AMD_SEGMENT_GLOBAL);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
      return answer<uint32_t>(value, global_flags(pool));
    case HSA_AMD_MEMORY_POOL_INFO_SIZE:
      return answer<size_t>(value, is_lds ? target().lds_size : capacity(owner_of(pool)));
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
      return answer<size_t>(value, page_size);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE:
      return answer<size_t>(value, is_cpu(owner_of(pool)) ? page_size : large_page_size);
    default:
      return unsupported_attribute(__func__, attribute);
  }
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent, hsa_amd_memory_pool_t pool,
                                                hsa_amd_agent_memory_pool_info_t attribute, void* value) {
  switch (attribute) {
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
      return answer<hsa_amd_memory_pool_access_t>(value, access(agent, pool));
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS:
      return answer<uint32_t>(value, owner_of(pool).handle == agent.handle ? 0 : 1);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
      return answer<hsa_amd_memory_pool_link_info_t>(value, link());
    default:
      return unsupported_attribute(__func__, attribute);
  }
}

// The flags choose caching and placement, which have no functional effect.
hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t pool, size_t size, uint32_t, void** pointer) {
  const hsa_agent_t owner = owner_of(pool);
  if (size == 0 || global_flags(pool) == 0 || !(is_cpu(owner) || is_gpu(owner))) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  if (!take_memory(owner, size)) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  // The driver aligns large blocks to large pages, and the device heap finds the head of a slab by rounding down.
  const uint64_t alignment = size >= large_page_size ? large_page_size : page_size;
  const uint64_t begin = map_pages(size, is_gpu(owner) ? Contents::poison : Contents::zeros, alignment);
  if (begin == 0) {
    return_memory(owner, size);
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  add_region({{begin, begin + size, true, grain_of(pool)},
              is_gpu(owner) ? MemoryKind::device : MemoryKind::pinned,
              pool.handle});
  *pointer = pointer_to(begin);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_pool_free(void* pointer) {
  for (MemoryKind kind : {MemoryKind::device, MemoryKind::pinned}) {
    if (const auto region = remove_region(address_of(pointer), kind)) {
      const uint64_t size = region->range.end - region->range.begin;
      unmap_pages(region->range.begin, size);
      return_memory(owner_of({region->pool}), size);
      return HSA_STATUS_SUCCESS;
    }
  }
  return pointer == nullptr ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_ALLOCATION;
}

// Every GPU can reach every allocation from the start.
hsa_status_t hsa_amd_agents_allow_access(uint32_t, const hsa_agent_t*, const uint32_t*, const void* pointer) {
  return find_region(address_of(pointer)) ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

}  // extern "C"
}  // namespace simulator
