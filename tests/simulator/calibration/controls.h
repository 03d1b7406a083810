// Every cross-lane control, against the formulas of AMD's ISA manuals, with some lanes switched off.
//
// In the simulator this shows only that two readings of the manuals agree. On a GPU it checks those readings.
#pragma once

#include <array>
#include <functional>

#include "support.h"

namespace controls {

inline constexpr int none = -1;
inline constexpr unsigned untouched = 0x01d01d;

// What a lane gets when it has no active source.
enum class Missing { keeps_old, reads_zero };

// Checks `move` with every lane active, and again with a random two thirds.
template <class Move>
void check_move(const char* name, Move move, Missing missing, const std::function<int(int)>& source_of,
                unsigned rows = 0xf, unsigned banks = 0xf) {
  const std::vector<unsigned> values = random_bits<unsigned>(block_size);
  const unsigned width = wave_width();
  for (const bool all_active : {true, false}) {
    CAPTURE(name, all_active);
    const auto is_active = [=](unsigned x) { return all_active || x % 3 != 0; };
    const auto moved = on_device<unsigned>(values, [=] __device__(unsigned x) { return is_active(x) ? move(x) : 1; });
    check_each(moved, [&](std::size_t i) -> unsigned {
      const int lane = static_cast<int>(i % width);
      if (!is_active(values[i])) {
        return 1;
      }
      if ((rows >> (lane / 16) & banks >> (lane % 16 / 4) & 1) == 0) {
        return untouched;
      }
      const int source = source_of(lane);
      if (source != none && is_active(values[i - lane + source])) {
        return values[i - lane + source];
      }
      return missing == Missing::keeps_old ? untouched : 0;
    });
  }
}

#ifdef __GFX9__
inline constexpr bool compiling_for_gfx9 = true;
#else
inline constexpr bool compiling_for_gfx9 = false;
#endif

enum class Family { any, gfx9, later };

template <unsigned Control, Family Needs = Family::any, unsigned Rows = 0xf, unsigned Banks = 0xf>
void check_dpp(const char* name, const std::function<int(int)>& source_of) {
  if (Needs != Family::any && (Needs == Family::gfx9) != device_is("gfx9")) {
    return;
  }
  for (const bool bound_ctrl : {false, true}) {
    const auto move = [=] __device__(unsigned x) -> unsigned {
      if constexpr (Needs == Family::any || (Needs == Family::gfx9) == compiling_for_gfx9) {
        return bound_ctrl ? __builtin_amdgcn_update_dpp(untouched, x, Control, Rows, Banks, true)
                          : __builtin_amdgcn_update_dpp(untouched, x, Control, Rows, Banks, false);
      } else {
        return bound_ctrl;
      }
    };
    check_move(name, move, bound_ctrl ? Missing::reads_zero : Missing::keeps_old, source_of, Rows, Banks);
  }
}

TEST_CASE("DPP controls") {
  check_dpp<0x1e>("quad_perm", [](int n) { return (n & 0x3c) + (0x1e >> (n % 4 * 2) & 3); });
  check_dpp<0x103>("row_shl", [](int n) { return n % 16 < 16 - 3 ? n + 3 : none; });
  check_dpp<0x115, Family::any, 0xd, 0x6>("row_shr", [](int n) { return n % 16 >= 5 ? n - 5 : none; });
  check_dpp<0x127>("row_ror", [](int n) { return n % 16 >= 7 ? n - 7 : n + 16 - 7; });
  check_dpp<0x140>("row_mirror", [](int n) { return n / 16 * 16 + 15 - n % 16; });
  check_dpp<0x141>("row_half_mirror", [](int n) { return n / 8 * 8 + 7 - n % 8; });
  check_dpp<0x156>("row_share or row_newbcast", [](int n) { return n / 16 * 16 + 6; });
  check_dpp<0x16b, Family::later>("row_xmask", [](int n) { return n / 16 * 16 + (n % 16 ^ 11); });
  check_dpp<0x130, Family::gfx9>("wave_shl", [](int n) { return n < 63 ? n + 1 : none; });
  check_dpp<0x134, Family::gfx9>("wave_rol", [](int n) { return n < 63 ? n + 1 : 0; });
  check_dpp<0x138, Family::gfx9>("wave_shr", [](int n) { return n > 0 ? n - 1 : none; });
  check_dpp<0x13c, Family::gfx9>("wave_ror", [](int n) { return n > 0 ? n - 1 : 63; });
  check_dpp<0x142, Family::gfx9, 0xe>("row_bcast:15", [](int n) { return (n & 0x30) - 1; });
  check_dpp<0x143, Family::gfx9, 0xc>("row_bcast:31", [](int n) { return (n & 0x20) - 1; });
}

template <unsigned Pattern>
void check_swizzle(const char* name, const std::function<int(int)>& source_within_32) {
  const auto move = [] __device__(unsigned x) -> unsigned { return __builtin_amdgcn_ds_swizzle(x, Pattern); };
  check_move(name, move, Missing::reads_zero, [&](int n) { return n / 32 * 32 + source_within_32(n % 32); });
}

TEST_CASE("swizzles and permutes") {
  check_swizzle<0x1b | 0x04 << 5 | 0x11 << 10>("bit masks", [](int n) { return ((n & 0x1b) | 0x04) ^ 0x11; });
  check_swizzle<0x8000 | 0x1b>("quads", [](int n) { return n / 4 * 4 + 3 - n % 4; });
  check_swizzle<0xc000 | 5 << 5>("rotate left", [](int n) { return (n + 5) % 32; });
  check_swizzle<0xc400 | 5 << 5>("rotate right", [](int n) { return (n + 27) % 32; });
  check_swizzle<0xe010>("FFT", [](int n) {
    constexpr int order[] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    return n / 16 * 16 + order[n % 16];
  });

  const int reach = static_cast<int>(permute_reach());
  check_move(
      "ds_bpermute", [] __device__(unsigned x) { return __builtin_amdgcn_ds_bpermute(__lane_id() * 5 * 4, x); },
      Missing::reads_zero, [=](int n) { return n / reach * reach + n * 5 % reach; });
  check_move(
      "ds_permute", [] __device__(unsigned x) { return __builtin_amdgcn_ds_permute((__lane_id() + 9) * 4, x); },
      Missing::reads_zero, [=](int n) { return n / reach * reach + (n + reach - 9) % reach; });
}

template <bool Crosses, bool BoundCtrl>
__device__ unsigned reverse_rows([[maybe_unused]] unsigned x) {
#ifdef __GFX9__
  return 0;
#else
  return Crosses ? __builtin_amdgcn_permlanex16(untouched, x, 0x89abcdef, 0x01234567, false, BoundCtrl)
                 : __builtin_amdgcn_permlane16(untouched, x, 0x89abcdef, 0x01234567, false, BoundCtrl);
#endif
}

__device__ inline unsigned rotate_eights([[maybe_unused]] unsigned x) {
#ifdef __GFX9__
  return 0;
#else
  return __builtin_amdgcn_mov_dpp8(x, 007654321);
#endif
}

TEST_CASE("permlane and DPP8") {
  if (device_is("gfx9")) {
    SKIP("gfx9 has neither");
  }
  check_move(
      "permlane16", [] __device__(unsigned x) { return reverse_rows<false, false>(x); }, Missing::keeps_old,
      [](int n) { return n ^ 15; });
  check_move(
      "permlanex16", [] __device__(unsigned x) { return reverse_rows<true, true>(x); }, Missing::reads_zero,
      [](int n) { return n ^ 31; });
  check_move(
      "dpp8", [] __device__(unsigned x) { return rotate_eights(x); }, Missing::reads_zero,
      [](int n) { return n / 8 * 8 + (n + 1) % 8; });
}

// Swaps lanes between x and its complement, and gives both results.
template <unsigned Distance>
__device__ std::array<unsigned, 2> swap_with_complement([[maybe_unused]] unsigned x) {
#ifdef __gfx950__
  const auto both = Distance == 16 ? __builtin_amdgcn_permlane16_swap(x, ~x, false, false)
                                   : __builtin_amdgcn_permlane32_swap(x, ~x, false, false);
  return {both[0], both[1]};
#else
  return {};
#endif
}

// The manual describes these only with every lane active.
template <unsigned Distance>
void check_swap() {
  using Both = std::array<unsigned, 2>;
  const std::vector<unsigned> values = random_bits<unsigned>(block_size);
  check_each(on_device<Both>(values, [] __device__(unsigned x) { return swap_with_complement<Distance>(x); }),
             [&](std::size_t i) {
               return i / Distance % 2 == 0 ? Both{values[i], values[i + Distance]}
                                            : Both{~values[i - Distance], ~values[i]};
             });
}

TEST_CASE("swaps of rows") {
#ifdef GENERIC_TARGET
  SKIP("no generic target has them");
#endif
  if (!device_is("gfx950")) {
    SKIP("only gfx950 has them");
  }
  check_swap<16>();
  check_swap<32>();
}

}  // namespace controls
