#include "memory/registry.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "memory/immortal.h"
#include "memory/pages.h"

namespace simulator {
namespace {

struct Registry {
  std::shared_mutex mutex;
  std::map<uint64_t, MemoryRegion> owned;  // Disjoint, keyed by their first address.
  std::vector<MemoryRegion> borrowed;      // Registered and adopted memory.
  std::deque<MemoryRegion> removed;        // The newest comes first.
};

std::atomic<uint64_t> generation{1};

bool is_borrowed(MemoryKind kind) { return kind == MemoryKind::registered || kind == MemoryKind::adopted; }
bool holds(Range range, uint64_t address) { return range.begin <= address && address < range.end; }
bool overlap(Range a, Range b) { return a.begin < b.end && b.begin < a.end; }

void remember_removal(Registry& registry, const MemoryRegion& region) {
  registry.removed.push_front(region);
  if (registry.removed.size() > quarantine_length) {
    registry.removed.pop_back();
  }
  ++generation;
}

template <typename Predicate>
void remove_borrowed(Registry& registry, Predicate is_gone) {
  std::erase_if(registry.borrowed, [&](const MemoryRegion& region) {
    const bool gone = is_gone(region);
    if (gone) {
      remember_removal(registry, region);
    }
    return gone;
  });
}

// Where borrowed regions overlap, the one that reaches furthest wins.
const MemoryRegion* region_at(const Registry& registry, uint64_t address) {
  auto after = registry.owned.upper_bound(address);
  if (after != registry.owned.begin() && holds(std::prev(after)->second.range, address)) {
    return &std::prev(after)->second;
  }
  const MemoryRegion* best = nullptr;
  for (const MemoryRegion& region : registry.borrowed) {
    if (holds(region.range, address) && (best == nullptr || region.range.end > best->range.end)) {
      best = &region;
    }
  }
  return best;
}

const char* noun(MemoryKind kind) {
  switch (kind) {
    case MemoryKind::device:
      return "device allocation";
    case MemoryKind::pinned:
      return "pinned host allocation";
    case MemoryKind::mapped:
      return "virtual memory mapping";
    case MemoryKind::code:
      return "code object";
    case MemoryKind::runtime:
      return "runtime structure";
    case MemoryKind::registered:
      return "host registration";
    case MemoryKind::managed:
    case MemoryKind::adopted:
      return "managed allocation";
  }
  return "region";
}

std::string bytes(uint64_t count) { return std::to_string(count) + (count == 1 ? " byte" : " bytes"); }

std::string name(const MemoryRegion& region) {
  return std::to_string(region.range.end - region.range.begin) + "-byte " +
         (region.range.writable ? "" : "read-only ") + noun(region.kind);
}

// Describes an address by the nearest live region, if one is close enough to be the one that was meant.
std::optional<std::string> describe_near_miss(const Registry& registry, uint64_t address) {
  uint64_t nearest = guard_size;
  std::optional<std::string> description;
  const auto consider = [&](const MemoryRegion& region) {
    const bool past = address >= region.range.end;
    const uint64_t distance = past ? address - region.range.end : region.range.begin - address;
    if (distance < nearest) {
      nearest = distance;
      description = (distance == 0 ? "just" : bytes(distance)) +
                    (past ? " past the end of a " : " before the start of a ") + name(region);
    }
  };
  for (const auto& [begin, region] : registry.owned) {
    consider(region);
  }
  std::ranges::for_each(registry.borrowed, consider);
  return description;
}

}  // namespace

std::optional<Range> find_range(uint64_t address) {
  auto& registry = immortal<Registry>();
  const std::shared_lock lock(registry.mutex);
  const MemoryRegion* region = region_at(registry, address);
  if (region == nullptr) {
    return std::nullopt;
  }
  Range range = region->range;
  while (region->kind == MemoryKind::mapped) {
    const MemoryRegion* next = region_at(registry, range.end);
    if (next == nullptr || next->kind != MemoryKind::mapped || next->range.writable != range.writable) {
      break;
    }
    range.end = next->range.end;
  }
  return range;
}

uint64_t registry_generation() { return generation.load(std::memory_order_acquire); }

std::string describe_address(uint64_t address) {
  auto& registry = immortal<Registry>();
  const std::shared_lock lock(registry.mutex);
  if (const MemoryRegion* region = region_at(registry, address)) {
    return bytes(address - region->range.begin) + " into a " + name(*region);
  }
  for (const MemoryRegion& region : registry.removed) {
    if (holds(region.range, address)) {
      return region.kind == MemoryKind::registered ? "in host memory that is no longer registered"
                                                   : "in a freed " + name(region);
    }
  }
  if (auto description = describe_near_miss(registry, address)) {
    return *description;
  }
  if (address < guard_size) {
    return "through a null pointer";
  }
  return is_mapped(address) ? "in host memory that is not registered" : "outside every allocation";
}

void add_region(const MemoryRegion& region) {
  auto& registry = immortal<Registry>();
  const std::unique_lock lock(registry.mutex);
  if (is_borrowed(region.kind)) {
    // Locks are counted, and advice is not.
    const auto repeats = [&](const MemoryRegion& other) {
      return other.kind == MemoryKind::adopted && other.range.begin == region.range.begin &&
             other.range.end == region.range.end;
    };
    if (region.kind == MemoryKind::registered || std::ranges::none_of(registry.borrowed, repeats)) {
      registry.borrowed.push_back(region);
    }
  } else if (!registry.owned.insert_or_assign(region.range.begin, region).second) {
    ++generation;
  }
}

void set_grain(Range range, Grain grain) {
  auto& registry = immortal<Registry>();
  const std::unique_lock lock(registry.mutex);
  const auto change = [&](MemoryRegion& region) {
    const bool is_managed = region.kind == MemoryKind::managed || region.kind == MemoryKind::adopted;
    if (is_managed && range.begin <= region.range.begin && region.range.end <= range.end) {
      region.range.grain = grain;
    }
  };
  for (auto it = registry.owned.lower_bound(range.begin); it != registry.owned.lower_bound(range.end); ++it) {
    change(it->second);
  }
  std::ranges::for_each(registry.borrowed, change);
  ++generation;
}

std::optional<MemoryRegion> remove_region(uint64_t begin, MemoryKind kind) {
  auto& registry = immortal<Registry>();
  const std::unique_lock lock(registry.mutex);
  std::optional<MemoryRegion> found;
  if (is_borrowed(kind)) {
    // An unlock does not say which of several locks at one address it ends. Keeping the longest raises no false fault.
    auto shortest = registry.borrowed.end();
    for (auto it = registry.borrowed.begin(); it != registry.borrowed.end(); ++it) {
      if (it->kind == kind && it->range.begin == begin && (!found || it->range.end < found->range.end)) {
        shortest = it;
        found = *it;
      }
    }
    if (found) {
      registry.borrowed.erase(shortest);
    }
  } else if (auto it = registry.owned.find(begin); it != registry.owned.end() && it->second.kind == kind) {
    found = it->second;
    registry.owned.erase(it);
  }
  if (found) {
    remember_removal(registry, *found);
  }
  return found;
}

void remove_adopted_regions(Range range) {
  auto& registry = immortal<Registry>();
  const std::unique_lock lock(registry.mutex);
  remove_borrowed(registry, [&](const MemoryRegion& region) {
    return region.kind == MemoryKind::adopted && overlap(region.range, range);
  });
}

void remove_unmapped_regions() {
  auto& registry = immortal<Registry>();
  const std::unique_lock lock(registry.mutex);
  remove_borrowed(registry, [](const MemoryRegion& region) {
    return region.kind == MemoryKind::adopted && !is_mapped(region.range.begin);
  });
}

std::optional<MemoryRegion> find_region(uint64_t address) {
  auto& registry = immortal<Registry>();
  const std::shared_lock lock(registry.mutex);
  const MemoryRegion* region = region_at(registry, address);
  return region != nullptr ? std::optional(*region) : std::nullopt;
}

}  // namespace simulator
