// The product that each target stands for: the facts that only the runtime and the launcher need.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "target.h"

namespace simulator {

// The figures of one product, which stand for all of its family.
struct Design {
  std::string_view generic_target;  // Code built for this runs here too.
  uint32_t generic_elf_machine;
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

struct Part : Design {
  std::string_view target;
  std::string_view product;
  uint32_t elf_machine;
  uint32_t chip_id;
};

// Far fewer than any real part has, so that grids sized by occupancy stay quick. RDNA pairs them up.
inline constexpr uint32_t compute_units = 4;

namespace design {

inline constexpr Design mi210{.generic_target = "",
                              .generic_elf_machine = 0x3f,
                              .simds_per_compute_unit = 4,
                              .cache_line_size = 64,
                              .l1_size = 16 << 10,
                              .l2_size = 8 << 20,
                              .clock_mhz = 1700,
                              .memory_clock_mhz = 1600,
                              .memory_bus_width = 4096,
                              .memory_gib = 64,
                              .has_images = true};
inline constexpr Design mi300x{.generic_target = "gfx9-4-generic",
                               .generic_elf_machine = 0x5f,
                               .simds_per_compute_unit = 4,
                               .cache_line_size = 128,
                               .l1_size = 32 << 10,
                               .l2_size = 4 << 20,
                               .clock_mhz = 2100,
                               .memory_clock_mhz = 1300,
                               .memory_bus_width = 8192,
                               .memory_gib = 192,
                               .has_images = false};
inline constexpr Design mi350x{.generic_target = "gfx9-4-generic",
                               .generic_elf_machine = 0x5f,
                               .simds_per_compute_unit = 4,
                               .cache_line_size = 128,
                               .l1_size = 32 << 10,
                               .l2_size = 4 << 20,
                               .clock_mhz = 2200,
                               .memory_clock_mhz = 2000,
                               .memory_bus_width = 8192,
                               .memory_gib = 288,
                               .has_images = false};
inline constexpr Design rx6900xt{.generic_target = "gfx10-3-generic",
                                 .generic_elf_machine = 0x53,
                                 .simds_per_compute_unit = 2,
                                 .cache_line_size = 128,
                                 .l1_size = 16 << 10,
                                 .l2_size = 4 << 20,
                                 .clock_mhz = 2250,
                                 .memory_clock_mhz = 1000,
                                 .memory_bus_width = 256,
                                 .memory_gib = 16,
                                 .has_images = true};
inline constexpr Design rx7900xtx{.generic_target = "gfx11-generic",
                                  .generic_elf_machine = 0x54,
                                  .simds_per_compute_unit = 2,
                                  .cache_line_size = 128,
                                  .l1_size = 32 << 10,
                                  .l2_size = 6 << 20,
                                  .clock_mhz = 2300,
                                  .memory_clock_mhz = 1249,
                                  .memory_bus_width = 384,
                                  .memory_gib = 24,
                                  .has_images = true};
inline constexpr Design radeon8060s{.generic_target = "gfx11-generic",
                                    .generic_elf_machine = 0x54,
                                    .simds_per_compute_unit = 2,
                                    .cache_line_size = 128,
                                    .l1_size = 32 << 10,
                                    .l2_size = 2 << 20,
                                    .clock_mhz = 2900,
                                    .memory_clock_mhz = 1000,
                                    .memory_bus_width = 256,
                                    .memory_gib = 64,
                                    .has_images = true};
inline constexpr Design rx9070xt{.generic_target = "gfx12-generic",
                                 .generic_elf_machine = 0x59,
                                 .simds_per_compute_unit = 2,
                                 .cache_line_size = 256,
                                 .l1_size = 32 << 10,
                                 .l2_size = 8 << 20,
                                 .clock_mhz = 2400,
                                 .memory_clock_mhz = 1258,
                                 .memory_bus_width = 256,
                                 .memory_gib = 16,
                                 .has_images = true};

}  // namespace design

inline constexpr std::array<Part, targets.size()> parts{{
    {design::mi210, "gfx90a", "AMD Instinct MI210", 0x3f, 0x740f},
    {design::mi300x, "gfx942", "AMD Instinct MI300X", 0x4c, 0x74a1},
    {design::mi350x, "gfx950", "AMD Instinct MI350X", 0x4f, 0x75a0},
    {design::rx6900xt, "gfx1030", "AMD Radeon RX 6900 XT", 0x36, 0x73bf},
    {design::rx6900xt, "gfx1031", "AMD Radeon RX 6700 XT", 0x37, 0x73df},
    {design::rx6900xt, "gfx1032", "AMD Radeon RX 6600", 0x38, 0x73ff},
    {design::rx6900xt, "gfx1034", "AMD Radeon RX 6500 XT", 0x3e, 0x743f},
    {design::rx6900xt, "gfx1035", "AMD Radeon 680M", 0x3d, 0x1681},
    {design::rx6900xt, "gfx1036", "AMD Radeon Graphics", 0x45, 0x164e},
    {design::rx7900xtx, "gfx1100", "AMD Radeon RX 7900 XTX", 0x41, 0x744c},
    {design::rx7900xtx, "gfx1101", "AMD Radeon RX 7800 XT", 0x46, 0x747e},
    {design::rx7900xtx, "gfx1102", "AMD Radeon RX 7600", 0x47, 0x7480},
    {design::rx7900xtx, "gfx1103", "AMD Radeon 780M", 0x44, 0x15bf},
    {design::radeon8060s, "gfx1150", "AMD Radeon 890M", 0x43, 0x150e},
    {design::radeon8060s, "gfx1151", "AMD Radeon 8060S", 0x4a, 0x1586},
    {design::radeon8060s, "gfx1152", "AMD Radeon 860M", 0x55, 0x1114},
    {design::rx9070xt, "gfx1200", "AMD Radeon RX 9060 XT", 0x48, 0x7590},
    {design::rx9070xt, "gfx1201", "AMD Radeon RX 9070 XT", 0x4e, 0x7550},
}};

constexpr const Part& part_for(const Target& target) { return parts.at(&target - targets.data()); }

static_assert(std::ranges::equal(parts, targets, {}, &Part::target, &Target::name),
              "list a part for each target, in order");

inline const Part& part() { return part_for(target()); }

}  // namespace simulator
