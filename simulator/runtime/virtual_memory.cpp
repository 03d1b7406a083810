// Virtual memory: address reservations, physical memory, and mappings from one to the other.
// Physical memory is a memory file, so that two mappings of it alias.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <span>

#include "memory/immortal.h"
#include "memory/pages.h"
#include "memory/registry.h"
#include "runtime/managed_memory.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

// HIP 7 reserves managed memory with this flag, and expects ordinary host pages.
constexpr uint64_t reserve_unregistered = 1;

// A stretch of the one memory file. It lasts while a handle or a mapping refers to it.
struct Physical {
  int file;
  uint64_t offset;
  uint64_t size;
  hsa_amd_memory_pool_t pool;
  unsigned handles = 1;

  ~Physical() {
    fallocate(file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, static_cast<off_t>(offset), static_cast<off_t>(size));
    return_memory(owner_of(pool), size);
  }
};

struct Mapping {
  uint64_t size;
  std::shared_ptr<Physical> physical;
  std::map<uint64_t, hsa_access_permission_t> permissions;  // By agent.
};

struct State {
  std::mutex mutex;
  int file = memfd_create("physical", MFD_CLOEXEC);
  uint64_t file_size = 0;
  std::map<uint64_t, uint64_t> reservations;  // Sizes by address.
  std::map<uint64_t, std::shared_ptr<Physical>> handles;
  std::map<uint64_t, Mapping> mappings;

  auto mapping_at(uint64_t address) {
    auto after = mappings.upper_bound(address);
    if (after == mappings.begin() || address - std::prev(after)->first >= std::prev(after)->second.size) {
      return mappings.end();
    }
    return std::prev(after);
  }

  bool is_reserved(uint64_t begin, uint64_t size) const {
    auto after = reservations.upper_bound(begin);
    return after != reservations.begin() && begin + size <= std::prev(after)->first + std::prev(after)->second;
  }

  bool has_mappings(uint64_t begin, uint64_t size) {
    return mapping_at(begin) != mappings.end() || mappings.lower_bound(begin) != mappings.lower_bound(begin + size);
  }

  // Whether whole mappings cover exactly these addresses.
  bool is_tiled(uint64_t begin, uint64_t size) const {
    uint64_t address = begin;
    while (address < begin + size && mappings.contains(address)) {
      address += mappings.at(address).size;
    }
    return size != 0 && address == begin + size;
  }
};

// Kernels may use a mapping with the widest access that any GPU has to it.
void publish(uint64_t begin, const Mapping& mapping) {
  unsigned access = 0;
  for (const auto& [agent, permission] : mapping.permissions) {
    access |= is_gpu({agent}) ? static_cast<unsigned>(permission) : 0;
  }
  if (access == 0) {
    remove_region(begin, MemoryKind::mapped);
  } else {
    const bool writable = (access & HSA_ACCESS_PERMISSION_WO) != 0;
    add_region({{begin, begin + mapping.size, writable}, MemoryKind::mapped, mapping.physical->pool.handle});
  }
}

bool poison(const Physical& physical) {
  void* view = mmap(nullptr, physical.size, PROT_WRITE, MAP_SHARED, physical.file, static_cast<off_t>(physical.offset));
  if (view == MAP_FAILED) {
    return false;
  }
  fill_with_poison(address_of(view), physical.size);
  return munmap(view, physical.size) == 0;
}

}  // namespace

extern "C" {

hsa_status_t hsa_amd_vmem_address_reserve_align(void** pointer, size_t size, uint64_t preferred, uint64_t alignment,
                                                uint64_t flags) {
  if (size == 0 || (alignment & (alignment - 1)) != 0) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  const bool is_managed = (flags & reserve_unregistered) != 0;
  const Contents contents = is_managed ? Contents::zeros : Contents::inaccessible;
  const uint64_t begin = map_pages(size, contents, std::max(alignment, page_size), preferred);
  if (begin == 0) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  state.reservations.emplace(begin, size);
  if (is_managed) {
    add_region({{begin, begin + size, true, Grain::fine_on_host}, MemoryKind::managed});
  }
  *pointer = pointer_to(begin);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_address_reserve(void** pointer, size_t size, uint64_t preferred, uint64_t flags) {
  return hsa_amd_vmem_address_reserve_align(pointer, size, preferred, page_size, flags);
}

hsa_status_t hsa_amd_vmem_address_free(void* pointer, size_t size) {
  const uint64_t begin = address_of(pointer);
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  auto reservation = state.reservations.find(begin);
  if (reservation == state.reservations.end() || reservation->second != size) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  if (state.has_mappings(begin, size)) {
    return HSA_STATUS_ERROR_RESOURCE_FREE;
  }
  state.reservations.erase(reservation);
  remove_region(begin, MemoryKind::managed);
  forget_advice({begin, begin + size});
  unmap_pages(begin, size);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_handle_create(hsa_amd_memory_pool_t pool, size_t size, hsa_amd_memory_type_t, uint64_t,
                                        hsa_amd_vmem_alloc_handle_t* handle) {
  if (size == 0 || size % page_size != 0) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  if (!take_memory(owner_of(pool), size)) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  const std::shared_ptr<Physical> physical(new Physical{state.file, state.file_size, size, pool});
  state.file_size += size;
  if (ftruncate(state.file, static_cast<off_t>(state.file_size)) != 0 || !poison(*physical)) {
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  }
  handle->handle = address_of(physical.get());
  state.handles.emplace(handle->handle, physical);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_handle_release(hsa_amd_vmem_alloc_handle_t handle) {
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  auto found = state.handles.find(handle.handle);
  if (found == state.handles.end()) {
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  }
  if (--found->second->handles == 0) {
    state.handles.erase(found);
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_retain_alloc_handle(hsa_amd_vmem_alloc_handle_t* handle, void* pointer) {
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  auto mapping = state.mapping_at(address_of(pointer));
  if (mapping == state.mappings.end()) {
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  }
  const auto& physical = mapping->second.physical;
  ++physical->handles;
  handle->handle = address_of(physical.get());
  state.handles.emplace(handle->handle, physical);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_map(void* pointer, size_t size, size_t offset, hsa_amd_vmem_alloc_handle_t handle, uint64_t) {
  const uint64_t begin = address_of(pointer);
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  auto found = state.handles.find(handle.handle);
  if (found == state.handles.end() || size > found->second->size || offset > found->second->size - size ||
      !state.is_reserved(begin, size) || state.has_mappings(begin, size)) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  if (mmap(pointer, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, state.file,
           static_cast<off_t>(found->second->offset + offset)) == MAP_FAILED) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  state.mappings.emplace(begin, Mapping{size, found->second, {}});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_unmap(void* pointer, size_t size) {
  const uint64_t begin = address_of(pointer);
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  if (!state.is_tiled(begin, size)) {
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  }
  for (auto it = state.mappings.find(begin); it != state.mappings.lower_bound(begin + size);) {
    remove_region(it->first, MemoryKind::mapped);
    it = state.mappings.erase(it);
  }
  make_inaccessible(begin, size);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_set_access(void* pointer, size_t size, const hsa_amd_memory_access_desc_t* grants,
                                     size_t count) {
  const uint64_t begin = address_of(pointer);
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  if (!state.is_tiled(begin, size)) {
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  }
  for (auto it = state.mappings.find(begin); it != state.mappings.lower_bound(begin + size); ++it) {
    for (const auto& grant : std::span(grants, count)) {
      it->second.permissions[grant.agent_handle.handle] = grant.permissions;
    }
    publish(it->first, it->second);
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_get_access(void* pointer, hsa_access_permission_t* permission, hsa_agent_t agent) {
  auto& state = immortal<State>();
  const std::lock_guard lock(state.mutex);
  auto mapping = state.mapping_at(address_of(pointer));
  if (mapping == state.mappings.end()) {
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  }
  *permission = mapping->second.permissions[agent.handle];
  return HSA_STATUS_SUCCESS;
}

}  // extern "C"
}  // namespace simulator
