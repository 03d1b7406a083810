#include "runtime/copies.h"

#include <array>
#include <bit>
#include <deque>
#include <thread>
#include <vector>

#include "memory/immortal.h"
#include "memory/pages.h"
#include "memory/registry.h"
#include "runtime/signal.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

struct Job {
  std::vector<hsa_signal_t> dependencies;
  hsa_signal_t completion;
  std::function<void()> work;
};

class Engine {
 public:
  void submit(Job job) {
    std::call_once(started_, [this] { std::thread([this] { run(); }).detach(); });
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_one();
  }

 private:
  Job next_job() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !jobs_.empty(); });
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }

  [[noreturn]] void run() {
    while (true) {
      const Job job = next_job();
      for (hsa_signal_t dependency : job.dependencies) {
        hsa_signal_wait_scacquire(dependency, HSA_SIGNAL_CONDITION_EQ, 0, UINT64_MAX, HSA_WAIT_STATE_BLOCKED);
      }
      const uint64_t start = timestamp();
      job.work();
      complete(job.completion, start);
    }
  }

  std::once_flag started_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
};

using Engines = std::array<std::array<Engine, copy_engines_per_device>, max_devices>;

enum class Access : uint8_t { read, write };

// Stops the program unless a GPU could make this access.
void check(Access access, uint64_t begin, uint64_t size) {
  for (uint64_t address = begin; address - begin < size;) {
    const auto range = find_range(address);
    if (!range || (access == Access::write && !range->writable)) {
      stop("a copy of " + std::to_string(size) + " bytes " + (access == Access::write ? "writes to " : "reads from ") +
           hex(address) + ", " + describe_address(address));
    }
    address = range->end;
  }
}

void copy_as_gpu(uint64_t destination, uint64_t source, uint64_t size) {
  check(Access::read, source, size);
  check(Access::write, destination, size);
  std::memmove(pointer_to(destination), pointer_to(source), size);
}

// Uploads and downloads take different engines, so that they can overlap.
unsigned preferred_engine(hsa_agent_t source) { return is_cpu(source) ? 0 : 1; }

hsa_status_t submit_copy(void* destination, hsa_agent_t destination_agent, const void* source, hsa_agent_t source_agent,
                         size_t size, std::span<const hsa_signal_t> dependencies, hsa_signal_t completion,
                         unsigned engine) {
  if (destination == nullptr || source == nullptr || engine >= copy_engines_per_device) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  const hsa_agent_t copier = is_gpu(source_agent) ? source_agent : destination_agent;
  if (is_gpu(copier)) {
    submit_to_engine(copier, engine, dependencies, completion,
                     [=] { copy_as_gpu(address_of(destination), address_of(source), size); });
  } else {
    submit_to_engine(gpu_agent(0), engine, dependencies, completion, [=] { std::memmove(destination, source, size); });
  }
  return HSA_STATUS_SUCCESS;
}

struct Block {
  hsa_pitched_ptr_t memory;
  hsa_dim3_t origin;

  uint64_t row(uint64_t y, uint64_t z) const {
    return address_of(memory.base) + origin.x + (origin.y + y) * memory.pitch + (origin.z + z) * memory.slice;
  }
};

}  // namespace

void submit_to_engine(hsa_agent_t gpu, unsigned engine, std::span<const hsa_signal_t> dependencies,
                      hsa_signal_t completion, std::function<void()> work) {
  immortal<Engines>()
      .at(device_of(gpu))
      .at(engine)
      .submit({{dependencies.begin(), dependencies.end()}, completion, std::move(work)});
}

extern "C" {

// This copy accepts ordinary host memory too, so only a side that starts in known memory is checked.
hsa_status_t hsa_memory_copy(void* destination, const void* source, size_t size) {
  if (destination == nullptr || source == nullptr) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  const auto check_if_known = [size](Access access, const void* pointer) {
    const auto region = find_region(address_of(pointer));
    if (region && region->kind != MemoryKind::registered) {
      check(access, address_of(pointer), size);
    }
  };
  check_if_known(Access::read, source);
  check_if_known(Access::write, destination);
  std::memmove(destination, source, size);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_async_copy(void* destination, hsa_agent_t destination_agent, const void* source,
                                       hsa_agent_t source_agent, size_t size, uint32_t dependency_count,
                                       const hsa_signal_t* dependencies, hsa_signal_t completion) {
  return submit_copy(destination, destination_agent, source, source_agent, size, {dependencies, dependency_count},
                     completion, preferred_engine(source_agent));
}

hsa_status_t hsa_amd_memory_async_copy_on_engine(void* destination, hsa_agent_t destination_agent, const void* source,
                                                 hsa_agent_t source_agent, size_t size, uint32_t dependency_count,
                                                 const hsa_signal_t* dependencies, hsa_signal_t completion,
                                                 hsa_amd_sdma_engine_id_t engine, bool) {
  return submit_copy(destination, destination_agent, source, source_agent, size, {dependencies, dependency_count},
                     completion, std::countr_zero(static_cast<uint32_t>(engine)));
}

hsa_status_t hsa_amd_memory_async_copy_rect(const hsa_pitched_ptr_t* destination, const hsa_dim3_t* destination_origin,
                                            const hsa_pitched_ptr_t* source, const hsa_dim3_t* source_origin,
                                            const hsa_dim3_t* extent, hsa_agent_t gpu,
                                            hsa_amd_copy_direction_t direction, uint32_t dependency_count,
                                            const hsa_signal_t* dependencies, hsa_signal_t completion) {
  if (!is_gpu(gpu)) {
    return HSA_STATUS_ERROR_INVALID_AGENT;
  }
  const Block to{*destination, *destination_origin};
  const Block from{*source, *source_origin};
  submit_to_engine(gpu, preferred_engine(direction == hsaHostToDevice ? cpu_agent : gpu),
                   {dependencies, dependency_count}, completion, [to, from, size = *extent] {
                     for (uint32_t z = 0; z < size.z; ++z) {
                       for (uint32_t y = 0; y < size.y; ++y) {
                         copy_as_gpu(to.row(y, z), from.row(y, z), size.x);
                       }
                     }
                   });
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t, uint32_t* engines) {
  return answer<uint32_t>(engines, (1U << copy_engines_per_device) - 1);
}

hsa_status_t hsa_amd_memory_get_preferred_copy_engine(hsa_agent_t, hsa_agent_t source, uint32_t* engines) {
  return answer<uint32_t>(engines, 1U << preferred_engine(source));
}

}  // extern "C"
}  // namespace simulator
