// The product that each target stands for: the facts that only the runtime and the launcher need.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "target.h"

namespace simulator {

struct Part {
  std::string_view target;
  std::string_view product;
  std::string_view generic_target;  // Code built for this family runs here too.
  uint32_t elf_machine;
  uint32_t generic_elf_machine;
  uint32_t chip_id;
  uint32_t simds_per_compute_unit;
  uint32_t cache_line_size;
  uint32_t l1_size;
  uint32_t l2_size;
  uint32_t clock_mhz;
  uint32_t memory_clock_mhz;
  uint32_t memory_bus_width;
  uint64_t memory_gib;
  bool has_images;
};

// Far fewer than any real part has, so that grids sized by occupancy stay quick. RDNA pairs them up.
inline constexpr uint32_t compute_units = 4;

inline constexpr std::array<Part, targets.size()> parts{{
    {.target = "gfx90a",
     .product = "AMD Instinct MI210",
     .generic_target = "",
     .elf_machine = 0x3f,
     .generic_elf_machine = 0x3f,
     .chip_id = 0x740f,
     .simds_per_compute_unit = 4,
     .cache_line_size = 64,
     .l1_size = 16 << 10,
     .l2_size = 8 << 20,
     .clock_mhz = 1700,
     .memory_clock_mhz = 1600,
     .memory_bus_width = 4096,
     .memory_gib = 64,
     .has_images = true},
    {.target = "gfx942",
     .product = "AMD Instinct MI300X",
     .generic_target = "gfx9-4-generic",
     .elf_machine = 0x4c,
     .generic_elf_machine = 0x5f,
     .chip_id = 0x74a1,
     .simds_per_compute_unit = 4,
     .cache_line_size = 128,
     .l1_size = 32 << 10,
     .l2_size = 4 << 20,
     .clock_mhz = 2100,
     .memory_clock_mhz = 1300,
     .memory_bus_width = 8192,
     .memory_gib = 192,
     .has_images = false},
    {.target = "gfx1100",
     .product = "AMD Radeon RX 7900 XTX",
     .generic_target = "gfx11-generic",
     .elf_machine = 0x41,
     .generic_elf_machine = 0x54,
     .chip_id = 0x744c,
     .simds_per_compute_unit = 2,
     .cache_line_size = 128,
     .l1_size = 32 << 10,
     .l2_size = 6 << 20,
     .clock_mhz = 2300,
     .memory_clock_mhz = 1249,
     .memory_bus_width = 384,
     .memory_gib = 24,
     .has_images = true},
}};

constexpr const Part& part_for(const Target& target) { return parts.at(&target - targets.data()); }

static_assert(std::ranges::equal(parts, targets, {}, &Part::target, &Target::name),
              "list a part for each target, in order");

inline const Part& part() { return part_for(target()); }

}  // namespace simulator
