// The simulated GPUs. Every difference between them is a named capability here.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace simulator {

struct Target {
  std::string_view name;
  std::string_view isa_name;
  unsigned wave_size = 64;  // The default: a kernel's descriptor has the last word.
  std::uint32_t lds_size = 64 * 1024;

  // Wavefronts and registers.
  bool has_wave32 = false;
  unsigned vgpr_granule_wave64 = 8;  // Registers for each unit of the descriptor's count.
  bool has_accumulation_registers = false;
  bool has_architected_scratch = false;  // Otherwise kernels set up their own scratch base.
  bool has_kernarg_preload = false;

  // Hardware registers, by the numbers that s_getreg uses.
  std::uint64_t placement_registers = 1U << 4;  // A bit for each that tells where a wave runs.
  unsigned cycle_counter_register = 64;         // No register has this number.

  // Cross-lane operations.
  bool has_dpp_wave_controls = false;     // wave_shl, _shr, _rol, _ror, row_bcast, row_newbcast
  bool has_dpp_row_share = false;         // row_share, row_xmask, fi and DPP8
  bool misreads_dpp_shifts = true;        // The reversed shifts take DPP on their second operand.
  bool has_dpp_scalar_operands = false;   // The second operand of a DPP instruction may be scalar or constant.
  bool permutes_within_32_lanes = false;  // ds_permute and ds_bpermute on wave64

  // Arithmetic.
  bool has_register_halves = false;  // 16-bit results leave the other half of a register alone.

  // Memory.
  bool d16_loads_clear_other_half = false;  // With SRAM ECC, registers are written whole.
  bool float_atomics_flush = false;         // Atomic float addition outside LDS flushes denormals.
  bool drops_host_atomics = false;          // Of the integer ones, those that PCIe does not carry.
  bool drops_fine_grained_float_atomics = false;
};

inline constexpr std::array<Target, 3> targets{{
    {.name = "gfx90a",
     .isa_name = "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-",
     .has_accumulation_registers = true,
     .has_kernarg_preload = true,
     .has_dpp_wave_controls = true,
     .d16_loads_clear_other_half = true,
     .float_atomics_flush = true,
     .drops_host_atomics = true,
     .drops_fine_grained_float_atomics = true},
    {.name = "gfx942",
     .isa_name = "amdgcn-amd-amdhsa--gfx942:sramecc+:xnack-",
     .has_accumulation_registers = true,
     .has_architected_scratch = true,
     .has_kernarg_preload = true,
     .placement_registers = 1U << 4 | 1U << 20,
     .has_dpp_wave_controls = true,
     .d16_loads_clear_other_half = true},
    {.name = "gfx1100",
     .isa_name = "amdgcn-amd-amdhsa--gfx1100",
     .wave_size = 32,
     .has_wave32 = true,
     .vgpr_granule_wave64 = 4,
     .has_architected_scratch = true,
     .placement_registers = 1U << 23 | 1U << 24,
     .cycle_counter_register = 29,
     .has_dpp_row_share = true,
     .misreads_dpp_shifts = false,
     .permutes_within_32_lanes = true,
     .has_register_halves = true,
     .drops_host_atomics = true,
     .drops_fine_grained_float_atomics = true},
}};

// Null when `name` is not simulated.
constexpr const Target* find_target(std::string_view name) {
  for (const Target& candidate : targets) {
    if (candidate.name == name) {
      return &candidate;
    }
  }
  return nullptr;
}

// The GPU that this process simulates: CUDA_TO_HIP_SIM_ARCH, or gfx942 when that is unset.
inline const Target& target() {
  static const Target& chosen = []() -> const Target& {
    const char* name = std::getenv("CUDA_TO_HIP_SIM_ARCH");
    const Target* found = find_target(name != nullptr ? name : "gfx942");
    if (found == nullptr) {
      std::fprintf(stderr, "simulator: CUDA_TO_HIP_SIM_ARCH is '%s', which is not one of:", name);
      for (const Target& known : targets) {
        std::fprintf(stderr, " %.*s", static_cast<int>(known.name.size()), known.name.data());
      }
      std::fputc('\n', stderr);
      std::_Exit(EXIT_FAILURE);
    }
    return *found;
  }();
  return chosen;
}

}  // namespace simulator
