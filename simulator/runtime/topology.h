// The agents (one CPU and some identical GPUs) and their memory pools, as HSA handles.
#pragma once

#include "memory/registry.h"
#include "runtime/api.h"

namespace simulator {

inline constexpr unsigned max_devices = 8;

// CUDA_TO_HIP_SIM_DEVICES, or 1.
unsigned device_count();

inline constexpr hsa_agent_t cpu_agent{0x100};

inline hsa_agent_t gpu_agent(unsigned device) { return {cpu_agent.handle * (device + 2)}; }
inline unsigned device_of(hsa_agent_t gpu) { return gpu.handle / cpu_agent.handle - 2; }
inline bool is_cpu(hsa_agent_t agent) { return agent.handle == cpu_agent.handle; }
inline bool is_gpu(hsa_agent_t agent) {
  return agent.handle % cpu_agent.handle == 0 && device_of(agent) < device_count();
}

// A pool's handle is its agent's plus its type.
enum class PoolType : uint8_t { coarse = 1, fine, kernel_arguments, lds };

inline hsa_amd_memory_pool_t pool_of(hsa_agent_t agent, PoolType type) {
  return {agent.handle + static_cast<uint64_t>(type)};
}
inline PoolType type_of(hsa_amd_memory_pool_t pool) { return static_cast<PoolType>(pool.handle % cpu_agent.handle); }
inline hsa_agent_t owner_of(hsa_amd_memory_pool_t pool) { return {pool.handle - pool.handle % cpu_agent.handle}; }
inline Grain grain_of(hsa_amd_memory_pool_t pool) {
  if (type_of(pool) == PoolType::coarse) {
    return Grain::coarse;
  }
  return is_cpu(owner_of(pool)) ? Grain::fine_on_host : Grain::fine_on_device;
}

// The hsa_amd_memory_pool_global_flag_t bits of a pool.
uint32_t global_flags(hsa_amd_memory_pool_t pool);

// The accounting of an agent's memory. take_memory fails if less than `size` is available.
uint64_t available_memory(hsa_agent_t agent);
bool take_memory(hsa_agent_t agent, uint64_t size);
void return_memory(hsa_agent_t agent, uint64_t size);

}  // namespace simulator
