// Checks every memory access of a kernel, and finds the host bytes behind it.
#pragma once

#include <array>
#include <cstddef>

#include "execution/wave.h"
#include "memory/registry.h"

namespace simulator {

enum class Access : u8 { load, store, atomic };

// The last few ranges that a workgroup touched, which spares the registry a lookup for each access.
class RangeCache {
 public:
  // Whether one live range allows this access to every byte from `first` to `last`.
  bool allows(u64 first, u64 last, Access access);
  void forget_removed();

 private:
  std::array<Range, 8> ranges_{};
  unsigned next_ = 0;
  u64 generation_ = 0;
};

// One instruction's accesses. LDS and scratch are addressed through their apertures.
struct Addresses {
  alignas(64) std::array<u64, max_lanes> of_lane;
  u64 active;
};

// Where the accesses land on the host.
struct Places {
  std::array<std::byte*, max_lanes> of_lane;
  u64 in_scratch = 0;  // These lanes' words lie a whole Row apart.
  u64 in_lds = 0;
};

// Faults unless each active lane may touch `bytes` bytes at its address.
void locate(Wave& wave, const Addresses& addresses, unsigned bytes, Access access, Places& places);

// The scratch rows that an access covers, if all its lanes name the same whole words of their stacks. Otherwise null.
Row* common_scratch_rows(Wave& wave, const Addresses& addresses, unsigned bytes);

// Faults unless the scalar unit may load these bytes.
const std::byte* locate_scalar(Wave& wave, u64 address, unsigned bytes);

}  // namespace simulator
