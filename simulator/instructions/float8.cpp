// Conversions to and from 8-bit floats. The same mnemonics stand for two families of formats.
//
// gfx942's formats have no infinity and no negative zero: 0x80 is the one NaN. OCP's have a bias one lower, both
// zeros, and NaNs at the top of their range, where E5M2 also has infinities. Overflow gives infinity, or else NaN.
#include <algorithm>
#include <cmath>

#include "instructions/floats.h"
#include "instructions/vector_table.h"
#include "target.h"

namespace simulator {
namespace {

template <int FractionBits, bool IsOcp>
struct Float8 {
  static constexpr int bias = (1 << (6 - FractionBits)) - (IsOcp ? 1 : 0);
  static constexpr u8 sign = 0x80;
  static constexpr u8 nan = IsOcp ? 0x7f : 0x80;
  static constexpr bool has_infinity = IsOcp && FractionBits == 2;
  static constexpr u8 overflow = has_infinity ? 0x7c : nan;

  static f32 widen(u8 bits) {
    const int exponent = field(bits, FractionBits, 7 - FractionBits);
    const u32 significand = field(bits, 0, FractionBits) | (exponent != 0 ? 1U << FractionBits : 0);
    f32 magnitude = std::ldexp(static_cast<f32>(significand), std::max(exponent, 1) - bias - FractionBits);
    if (has_infinity && bits % sign == overflow) {
      magnitude = std::numeric_limits<f32>::infinity();
    } else if (IsOcp ? bits % sign >= overflow : bits == nan) {
      return std::numeric_limits<f32>::quiet_NaN();
    }
    return bits >= sign ? -magnitude : magnitude;
  }

  // `to_whole` rounds a magnitude that is measured in steps of the result.
  template <class Round>
  static u8 narrow(f32 x, const Round& to_whole) {
    int bits = is_nan(x) ? nan : overflow;
    if (!is_nan(x) && !is_infinite(x)) {
      const int exponent = std::max(biased_exponent(x) - Format<f32>::bias + bias, 1);
      const f64 steps = to_whole(std::ldexp(std::abs(f64{x}), FractionBits + bias - exponent));
      bits = std::min<int>(((exponent - 1) << FractionBits) + static_cast<int>(steps), overflow);
    }
    return bits | (is_negative(x) && (IsOcp || bits != 0) ? sign : 0);
  }

  static u8 nearest(f32 x) { return narrow(x, ::roundeven); }

  static u8 stochastic(f32 x, u32 random) {
    const f64 nudge = std::ldexp(random >> (9 + FractionBits), FractionBits - 23);
    return narrow(x, [=](f64 steps) { return std::floor(steps + nudge); });
  }
};

// gfx9 chooses the byte by SDWA instead.
void take_source_byte(Statement& statement, Instruction& instruction) {
  instruction.sources[0].shift = 8 * statement.take_number("byte_sel");
}

// The byte that is written is numbered by byte_sel, or on gfx9 by the last two entries of op_sel.
void take_destination_byte(Statement& statement, Instruction& instruction) {
  const std::vector<unsigned> selection = statement.take_list("op_sel");
  instruction.destination.shift = 8 * statement.take_number("byte_sel", entry(selection, 2) + 2 * entry(selection, 3));
  instruction.destination.bits = 8;
  instruction.destination.rest = Operand::Rest::keep;
}

template <class F>
void add_format(VectorTable v) {
  v.add("v_cvt_f32_#", [](u32 a) { return F::widen(a); }, {.adjust = take_source_byte});
  v.add("v_cvt_pk_f32_#", [](u16 a) { return to_bits(F::widen(a)) | u64{to_bits(F::widen(a >> 8))} << 32; });
  v.add("v_cvt_pk_#_f32", [](f32 a, f32 b) -> u16 { return F::nearest(a) | F::nearest(b) << 8; },
        {.keeps_other_half = true});
  v.add("v_cvt_sr_#_f32", [](f32 a, u32 random) { return F::stochastic(a, random); },
        {.adjust = take_destination_byte});
}

template <bool IsOcp>
void add_formats(Table& table) {
  add_format<Float8<3, IsOcp>>(VectorTable(table, "fp8"));
  add_format<Float8<2, IsOcp>>(VectorTable(table, "bf8"));
}

}  // namespace

void add_float8(Table& table) { target().has_ocp_float8 ? add_formats<true>(table) : add_formats<false>(table); }

}  // namespace simulator
