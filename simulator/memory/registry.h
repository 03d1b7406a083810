// The registry of the memory that device code may touch. Device addresses are host addresses.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace simulator {

// Fine-grained memory is coherent with the host while a kernel runs, so its atomics leave the GPU's caches.
enum class Grain : uint8_t { coarse, fine_on_device, fine_on_host };

// The bytes from begin up to, and not including, end.
struct Range {
  uint64_t begin;
  uint64_t end;
  bool writable = true;
  Grain grain = Grain::coarse;

  bool operator==(const Range&) const = default;
};

// The live range that holds `address`, at the exact size it was requested with. Thread-safe.
std::optional<Range> find_range(uint64_t address);

// Changes whenever a range is removed or changed. A result of find_range stays valid while this stays the same.
uint64_t registry_generation();

// Says where an address lies, as a phrase for a fault message: "4 bytes past the end of a 1024-byte device allocation".
std::string describe_address(uint64_t address);

// The rest of this header is for the code that owns memory.

enum class MemoryKind : uint8_t {
  device,
  pinned,
  managed,
  mapped,  // Part of a virtual address reservation. Neighbouring mappings form one range.
  code,
  runtime,  // Queues and signals.
  // These two describe memory that the program owns. They may overlap each other.
  registered,
  adopted,  // Made managed by advice, which is how HIP 6 allocates all managed memory.
};

struct MemoryRegion {
  Range range;
  MemoryKind kind;
  uint64_t pool = 0;  // The handle of the HSA memory pool behind it, if there is one.
};

// Adds a region, or changes the access to a mapping.
void add_region(const MemoryRegion& region);

// Changes the grain of the managed regions that lie within `range`.
void set_grain(Range range, Grain grain);

// Removes the region of that kind that starts at `begin`, and remembers it for describe_address.
std::optional<MemoryRegion> remove_region(uint64_t begin, MemoryKind kind);

// Removes every adopted region that overlaps `range`.
void remove_adopted_regions(Range range);

// Removes adopted regions whose pages are gone: they are freed with munmap, and HSA is told nothing.
void remove_unmapped_regions();

std::optional<MemoryRegion> find_region(uint64_t address);

}  // namespace simulator
