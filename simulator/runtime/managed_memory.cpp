#include "runtime/managed_memory.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <span>

#include "memory/immortal.h"
#include "memory/pages.h"
#include "runtime/copies.h"
#include "runtime/topology.h"

namespace simulator {
namespace {

// The value of one attribute at every address. Each key starts a run of equal values.
class AttributeMap {
 public:
  explicit AttributeMap(uint64_t initial) : initial_(initial), runs_{{0, initial}} {}

  void set(Range range, uint64_t value) {
    const uint64_t after = at(range.end);
    runs_.erase(runs_.lower_bound(range.begin), runs_.upper_bound(range.end));
    if (range.begin == 0 || at(range.begin) != value) {
      runs_.emplace(range.begin, value);
    }
    if (after != value) {
      runs_.emplace(range.end, after);
    }
  }

  void reset(Range range) { set(range, initial_); }

  // The value that the whole range has, or `mixed`.
  uint64_t get(Range range, uint64_t mixed) const {
    return runs_.upper_bound(range.begin) == runs_.lower_bound(range.end) ? at(range.begin) : mixed;
  }

 private:
  uint64_t at(uint64_t address) const { return std::prev(runs_.upper_bound(address))->second; }

  uint64_t initial_;
  std::map<uint64_t, uint64_t> runs_;
};

struct Advice {
  std::mutex mutex;
  std::map<uint64_t, AttributeMap> by_attribute;  // Each of these starts at zero.
  std::map<uint64_t, AttributeMap> by_agent;

  AttributeMap& attribute(uint64_t name) { return by_attribute.try_emplace(name, 0).first->second; }
  AttributeMap& access(uint64_t agent) {
    return by_agent.try_emplace(agent, HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS).first->second;
  }
};

Range whole_pages(const void* pointer, size_t size) {
  return {address_of(pointer) / page_size * page_size, round_up(address_of(pointer) + size, page_size)};
}

bool is_host_memory(const void* pointer, size_t size) {
  return size != 0 && is_mapped(address_of(pointer)) && is_mapped(address_of(pointer) + size - 1);
}

// Granting access to memory that the simulator did not allocate is all that announces a HIP 6 managed allocation.
void adopt(const void* pointer, size_t size) {
  const auto known = find_region(address_of(pointer));
  if (!known || known->kind == MemoryKind::registered || known->kind == MemoryKind::adopted) {
    add_region({{address_of(pointer), address_of(pointer) + size, true, Grain::fine_on_host}, MemoryKind::adopted});
  }
}

}  // namespace

void forget_advice(Range range) {
  auto& advice = immortal<Advice>();
  const std::lock_guard lock(advice.mutex);
  for (auto* maps : {&advice.by_attribute, &advice.by_agent}) {
    for (auto& [key, map] : *maps) {
      map.reset(whole_pages(pointer_to(range.begin), range.end - range.begin));
    }
  }
}

extern "C" {

hsa_status_t hsa_amd_svm_attributes_set(void* pointer, size_t size, hsa_amd_svm_attribute_pair_t* pairs, size_t count) {
  if (!is_host_memory(pointer, size)) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  auto& advice = immortal<Advice>();
  const std::lock_guard lock(advice.mutex);
  for (const auto& [attribute, value] : std::span(pairs, count)) {
    switch (attribute) {
      case HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE:
      case HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE:
        advice.access(value).set(whole_pages(pointer, size), attribute);
        if (is_gpu({value})) {
          adopt(pointer, size);
        }
        break;
      case HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG:
        set_grain(whole_pages(pointer, size),
                  value == HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED ? Grain::coarse : Grain::fine_on_host);
        [[fallthrough]];
      case HSA_AMD_SVM_ATTRIB_READ_MOSTLY:
      case HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION:
        advice.attribute(attribute).set(whole_pages(pointer, size), value);
        break;
      default:
        return unsupported_attribute(__func__, attribute);
    }
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_svm_attributes_get(void* pointer, size_t size, hsa_amd_svm_attribute_pair_t* pairs, size_t count) {
  if (!is_host_memory(pointer, size)) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  const Range pages = whole_pages(pointer, size);
  auto& advice = immortal<Advice>();
  const std::lock_guard lock(advice.mutex);
  for (auto& [attribute, value] : std::span(pairs, count)) {
    switch (attribute) {
      case HSA_AMD_SVM_ATTRIB_ACCESS_QUERY:
        attribute = advice.access(value).get(pages, HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS);
        break;
      case HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG:
        value = advice.attribute(attribute).get(pages, HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE);
        break;
      case HSA_AMD_SVM_ATTRIB_READ_MOSTLY:
      case HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION:
      case HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION:
        value = advice.attribute(attribute).get(pages, 0);
        break;
      default:
        return unsupported_attribute(__func__, attribute);
    }
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_svm_prefetch_async(void* pointer, size_t size, hsa_agent_t agent, uint32_t dependency_count,
                                        const hsa_signal_t* dependencies, hsa_signal_t completion) {
  if (!is_host_memory(pointer, size)) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  auto& advice = immortal<Advice>();
  const std::lock_guard lock(advice.mutex);
  advice.attribute(HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION).set(whole_pages(pointer, size), agent.handle);
  submit_to_engine(is_gpu(agent) ? agent : gpu_agent(0), 0, {dependencies, dependency_count}, completion, [] {});
  return HSA_STATUS_SUCCESS;
}

}  // extern "C"
}  // namespace simulator
