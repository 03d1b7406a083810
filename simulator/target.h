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
  bool packs_thread_ids = true;           // v0 has all three coordinates. Otherwise v0, v1 and v2 have one each.
  bool has_architected_group_id = false;  // The workgroup's coordinates are in trap registers.

  // Hardware registers, by the numbers that s_getreg uses.
  std::uint64_t placement_registers = 1U << 4;  // A bit for each that tells where a wave runs.
  std::uint64_t scratch_base_registers = 0;     // A bit for each that a kernel sets to its scratch base.
  unsigned cycle_counter_bits = 0;              // From register 29 on. Without them, s_memtime reads the clock.

  // Cross-lane operations.
  bool has_dpp_wave_controls = false;     // wave_shl, _shr, _rol, _ror, row_bcast, row_newbcast
  bool has_dpp_row_share = false;         // row_share, row_xmask, fi and DPP8
  bool misreads_dpp_shifts = true;        // The reversed shifts take DPP on their second operand.
  bool has_dpp_scalar_operands = false;   // The second operand of a DPP instruction may be scalar or constant.
  bool permutes_within_32_lanes = false;  // ds_permute and ds_bpermute on wave64

  // Arithmetic.
  bool has_register_halves = false;   // 16-bit results leave the other half of a register alone.
  bool has_ieee_mode = true;          // MODE has the bits IEEE and DX10_CLAMP.
  bool has_ocp_float8 = false;        // 8-bit floats have OCP's formats, and not gfx942's.
  bool wmma_repeats_factors = false;  // Each 16 lanes hold the whole of A and of B.
  bool narrow_mfma_flushes = false;   // MFMA takes 16-bit denormals for zero, and gives no denormal sum of them.

  // Memory.
  bool d16_loads_clear_other_half = false;  // With SRAM ECC, registers are written whole.
  bool float_atomics_flush = false;         // Atomic float addition outside LDS flushes denormals.
  bool drops_host_atomics = false;          // Of the integer ones, those that PCIe does not carry.
  bool drops_fine_grained_float_atomics = false;
};

// The generations, each as its differences from the one before.
namespace family {

constexpr Target cdna2() {
  Target t;
  t.has_accumulation_registers = true;
  t.has_kernarg_preload = true;
  t.has_dpp_wave_controls = true;
  t.narrow_mfma_flushes = true;
  t.d16_loads_clear_other_half = true;
  t.float_atomics_flush = true;
  t.drops_host_atomics = true;
  t.drops_fine_grained_float_atomics = true;
  return t;
}

constexpr Target cdna3() {
  Target t = cdna2();
  t.has_architected_scratch = true;
  t.placement_registers = 1U << 4 | 1U << 20;
  t.narrow_mfma_flushes = false;
  t.float_atomics_flush = false;
  t.drops_host_atomics = false;
  t.drops_fine_grained_float_atomics = false;
  return t;
}

constexpr Target cdna4() {
  Target t = cdna3();
  t.lds_size = 160 * 1024;
  t.has_ocp_float8 = true;
  return t;
}

constexpr Target rdna2() {
  Target t;
  t.wave_size = 32;
  t.has_wave32 = true;
  t.vgpr_granule_wave64 = 4;
  t.packs_thread_ids = false;
  t.placement_registers = 1U << 23 | 1U << 24;
  t.scratch_base_registers = 1U << 20 | 1U << 21;
  t.cycle_counter_bits = 20;
  t.has_dpp_row_share = true;
  t.permutes_within_32_lanes = true;
  t.has_register_halves = true;
  t.drops_host_atomics = true;
  t.drops_fine_grained_float_atomics = true;
  return t;
}

constexpr Target rdna3() {
  Target t = rdna2();
  t.has_architected_scratch = true;
  t.packs_thread_ids = true;
  t.scratch_base_registers = 0;
  t.misreads_dpp_shifts = false;
  t.wmma_repeats_factors = true;
  return t;
}

// No PCIe link lies between an integrated GPU and the host's memory.
constexpr Target rdna3_integrated() {
  Target t = rdna3();
  t.drops_host_atomics = false;
  return t;
}

constexpr Target rdna3_5() {
  Target t = rdna3_integrated();
  t.has_dpp_scalar_operands = true;
  return t;
}

constexpr Target rdna4() {
  Target t = rdna3_5();
  t.has_architected_group_id = true;
  t.cycle_counter_bits = 64;
  t.permutes_within_32_lanes = false;
  t.has_ieee_mode = false;
  t.has_ocp_float8 = true;
  t.wmma_repeats_factors = false;
  t.drops_fine_grained_float_atomics = false;
  return t;
}

constexpr Target member(Target family, std::string_view isa_name) {
  const std::string_view id = isa_name.substr(isa_name.find("gfx"));
  family.name = id.substr(0, id.find(':'));
  family.isa_name = isa_name;
  return family;
}

}  // namespace family

inline constexpr std::array targets{
    family::member(family::cdna2(), "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-"),
    family::member(family::cdna3(), "amdgcn-amd-amdhsa--gfx942:sramecc+:xnack-"),
    family::member(family::cdna4(), "amdgcn-amd-amdhsa--gfx950:sramecc+:xnack-"),
    family::member(family::rdna2(), "amdgcn-amd-amdhsa--gfx1030"),
    family::member(family::rdna2(), "amdgcn-amd-amdhsa--gfx1031"),
    family::member(family::rdna2(), "amdgcn-amd-amdhsa--gfx1032"),
    family::member(family::rdna2(), "amdgcn-amd-amdhsa--gfx1034"),
    family::member(family::rdna2(), "amdgcn-amd-amdhsa--gfx1035"),
    family::member(family::rdna2(), "amdgcn-amd-amdhsa--gfx1036"),
    family::member(family::rdna3(), "amdgcn-amd-amdhsa--gfx1100"),
    family::member(family::rdna3(), "amdgcn-amd-amdhsa--gfx1101"),
    family::member(family::rdna3(), "amdgcn-amd-amdhsa--gfx1102"),
    family::member(family::rdna3_integrated(), "amdgcn-amd-amdhsa--gfx1103"),
    family::member(family::rdna3_5(), "amdgcn-amd-amdhsa--gfx1150"),
    family::member(family::rdna3_5(), "amdgcn-amd-amdhsa--gfx1151"),
    family::member(family::rdna3_5(), "amdgcn-amd-amdhsa--gfx1152"),
    family::member(family::rdna4(), "amdgcn-amd-amdhsa--gfx1200"),
    family::member(family::rdna4(), "amdgcn-amd-amdhsa--gfx1201"),
};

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
