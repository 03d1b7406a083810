#include "execution/access.h"

#include <algorithm>

#include "execution/fault.h"
#include "execution/workgroup.h"

namespace simulator {
namespace {

enum class Region : u8 { invalid, global, lds, scratch };

// The region that holds an access of `bytes` bytes at every address from `lowest` to `highest`.
Region region_of(Wave& wave, u64 lowest, u64 highest, unsigned bytes, Access access) {
  const Kernel& kernel = wave.group->kernel();
  const u64 last = highest + bytes - 1;
  if (last < highest) {
    return Region::invalid;
  }
  if (is_in(shared_aperture, lowest)) {
    return last - shared_aperture < kernel.lds_bytes ? Region::lds : Region::invalid;
  }
  if (is_in(private_aperture, lowest)) {
    return last - private_aperture < kernel.scratch_bytes ? Region::scratch : Region::invalid;
  }
  return wave.group->ranges().allows(lowest, last, access) ? Region::global : Region::invalid;
}

std::string describe_access(unsigned bytes, Access access) {
  constexpr const char* names[] = {"load", "store", "atomic"};
  return std::to_string(bytes) + "-byte " + names[static_cast<int>(access)];
}

std::string describe_place(const Kernel& kernel, u64 address, unsigned bytes) {
  const std::string offset = std::to_string(static_cast<i32>(address));
  if (is_in(shared_aperture, address)) {
    return "LDS address " + offset + ": the workgroup has " + std::to_string(kernel.lds_bytes) + " bytes of LDS";
  }
  if (is_in(private_aperture, address)) {
    return "scratch address " + offset + ": each thread has " + std::to_string(kernel.scratch_bytes) +
           " bytes of scratch" + (kernel.has_dynamic_stack ? " (the stack size limit may be too small)" : "");
  }
  const auto range = find_range(address);
  if (range && range->end - address < bytes) {
    return hex(address) + ": its last byte is " + describe_address(address + bytes - 1);
  }
  return hex(address) + ": " + describe_address(address) + (range ? ", which is read-only" : "");
}

[[noreturn]] void reject(const Wave& wave, unsigned lane, u64 address, unsigned bytes, Access access) {
  fault(wave, lane,
        "invalid " + describe_access(bytes, access) + " at " + describe_place(wave.group->kernel(), address, bytes));
}

// Finds the places of the lanes in `mask`, which all lie in `region`.
void place(Wave& wave, Region region, const Addresses& addresses, u64 mask, Places& places) {
  const u64 lds = reinterpret_cast<u64>(wave.group->lds());
  const u64 scratch = reinterpret_cast<u64>(wave.scratch.data());
  const u64 bias = region == Region::lds ? lds - shared_aperture : 0;
  const auto place_lane = [&](std::size_t lane) {
    const u64 address = addresses.of_lane[lane];
    const u64 offset = static_cast<u32>(address);
    places.of_lane[lane] = reinterpret_cast<std::byte*>(
        region == Region::scratch ? scratch + offset / 4 * sizeof(Row) + lane * 4 + offset % 4 : address + bias);
  };
  if (mask == addresses.active) {
    for_all_lanes(wave.lanes, place_lane);
  } else {
    for_each_lane(mask, place_lane);
  }
  places.in_lds |= region == Region::lds ? mask : 0;
  places.in_scratch |= region == Region::scratch ? mask : 0;
}

std::pair<u64, u64> lowest_and_highest(const Wave& wave, const Addresses& addresses) {
  u64 lowest = ~u64{0};
  u64 highest = 0;
  const auto widen = [&](std::size_t lane) {
    lowest = std::min(lowest, addresses.of_lane[lane]);
    highest = std::max(highest, addresses.of_lane[lane]);
  };
  if (addresses.active == wave.all_lanes()) {
    for_all_lanes(wave.lanes, widen);
  } else {
    for_each_lane(addresses.active, widen);
  }
  return {lowest, highest};
}

}  // namespace

bool RangeCache::allows(u64 first, u64 last, Access access) {
  for (const Range& range : ranges_) {
    if (first >= range.begin && last < range.end) {
      return access == Access::load || range.writable;
    }
  }
  const auto range = find_range(first);
  if (!range) {
    return false;
  }
  if (std::ranges::find(ranges_, range->begin, &Range::begin) == ranges_.end() || last < range->end) {
    ranges_[next_++ % ranges_.size()] = *range;
  }
  return last < range->end && (access == Access::load || range->writable);
}

void RangeCache::forget_removed() {
  if (const u64 generation = registry_generation(); generation != generation_) {
    generation_ = generation;
    ranges_ = {};
  }
}

void locate(Wave& wave, const Addresses& addresses, unsigned bytes, Access access, Places& places) {
  if (addresses.active == 0) {
    return;
  }
  if (access == Access::atomic) {
    for_each_lane(addresses.active, [&](unsigned lane) {
      if (addresses.of_lane[lane] % bytes != 0) {
        fault(wave, lane, "misaligned " + describe_access(bytes, access) + " at " + hex(addresses.of_lane[lane]));
      }
    });
  }
  if (LateThreads& late = wave.group->late_threads(); late.any()) [[unlikely]] {
    late.note_access(wave, addresses, bytes, access);
  }
  // Usually one allocation holds every lane's access, and one check serves them all.
  const auto [lowest, highest] = lowest_and_highest(wave, addresses);
  if (const Region region = region_of(wave, lowest, highest, bytes, access); region != Region::invalid) {
    place(wave, region, addresses, addresses.active, places);
    return;
  }
  for_each_lane(addresses.active, [&](unsigned lane) {
    const u64 address = addresses.of_lane[lane];
    const Region region = region_of(wave, address, address, bytes, access);
    if (region == Region::invalid) {
      reject(wave, lane, address, bytes, access);
    }
    place(wave, region, addresses, u64{1} << lane, places);
  });
}

Row* common_scratch_rows(Wave& wave, const Addresses& addresses, unsigned bytes) {
  if (addresses.active == 0) {
    return nullptr;
  }
  const u64 address = addresses.of_lane[std::countr_zero(addresses.active)];
  if (!is_in(private_aperture, address) || (address | bytes) % 4 != 0 ||
      region_of(wave, address, address, bytes, Access::load) != Region::scratch) {
    return nullptr;
  }
  Row differs;
  for_all_lanes(wave.lanes, [&](std::size_t lane) { differs[lane] = addresses.of_lane[lane] != address ? ~0U : 0; });
  const bool is_common = (compress_mask(differs, wave.lanes) & addresses.active) == 0;
  return is_common ? &wave.scratch[static_cast<u32>(address) / 4] : nullptr;
}

const std::byte* locate_scalar(Wave& wave, u64 address, unsigned bytes) {
  // Before gfx12 the scalar unit reads whole words, so the compiler fetches a final byte or short with the word around
  // it.
  if (region_of(wave, address, address, bytes < 4 ? bytes : bytes - 3, Access::load) != Region::global) {
    reject(wave, wave.first_active_lane(), address, bytes, Access::load);
  }
  return reinterpret_cast<const std::byte*>(address);
}

}  // namespace simulator
