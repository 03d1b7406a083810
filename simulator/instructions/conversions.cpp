// Conversions between number formats, and packing.
#include <algorithm>
#include <cmath>

#include "instructions/floats.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

// Truncates and saturates. NaN gives 0.
template <class Integer>
Integer to_integer(f64 x) {
  using Limits = std::numeric_limits<Integer>;
  return static_cast<Integer>(is_nan(x) ? 0 : std::clamp<f64>(x, Limits::min(), Limits::max()));
}

// Maps [0, 1], or [-1, 1] for a signed type, onto the integer's range.
template <class Integer>
Integer to_normalized(f64 x) {
  return to_integer<Integer>(::roundeven(std::clamp(x, -1.0, 1.0) * std::numeric_limits<Integer>::max()));
}

u16 half_toward_zero(f32 x) {
  const f16 nearest = static_cast<f16>(x);
  return to_bits(nearest) - (std::abs(static_cast<f32>(nearest)) > std::abs(x) ? 1 : 0);
}

// gfx942's 8-bit floats have no infinity and no negative zero: 0x80 is the one NaN, and overflow gives it.
template <int FractionBits>
struct Float8 {
  static constexpr int bias = 1 << (6 - FractionBits);
  static constexpr u8 nan = 0x80;

  static f32 widen(u8 bits) {
    if (bits == nan) {
      return std::numeric_limits<f32>::quiet_NaN();
    }
    const int exponent = field(bits, FractionBits, 7 - FractionBits);
    const u32 significand = field(bits, 0, FractionBits) | (exponent != 0 ? 1U << FractionBits : 0);
    const f32 magnitude = std::ldexp(static_cast<f32>(significand), std::max(exponent, 1) - bias - FractionBits);
    return bits > nan ? -magnitude : magnitude;
  }

  // `to_whole` rounds a magnitude that is measured in steps of the result.
  template <class Round>
  static u8 narrow(f32 x, const Round& to_whole) {
    if (is_nan(x) || is_infinite(x)) {
      return nan;
    }
    const int exponent = std::max(biased_exponent(x) - Format<f32>::bias + bias, 1);
    const f64 steps = to_whole(std::ldexp(std::abs(f64{x}), FractionBits + bias - exponent));
    const int bits = ((exponent - 1) << FractionBits) + static_cast<int>(steps);
    return bits >= nan ? nan : bits | (x < 0 && bits != 0 ? 0x80 : 0);
  }

  static u8 nearest(f32 x) { return narrow(x, ::roundeven); }

  static u8 stochastic(f32 x, u32 random) {
    const f64 nudge = std::ldexp(random >> (9 + FractionBits), FractionBits - 23);
    return narrow(x, [=](f64 steps) { return std::floor(steps + nudge); });
  }
};

// The last two entries of op_sel number the byte that is written.
void take_destination_byte(Statement& statement, Instruction& instruction) {
  const std::vector<unsigned> selection = statement.take_list("op_sel");
  instruction.destination.shift = 8 * (entry(selection, 2) + 2 * entry(selection, 3));
  instruction.destination.bits = 8;
  instruction.destination.rest = Operand::Rest::keep;
}

template <class F>
void add_float8(VectorTable v) {
  v.add("v_cvt_f32_#", [](u32 a) { return F::widen(a); });
  v.add("v_cvt_pk_f32_#", [](u32 a) { return to_bits(F::widen(a)) | u64{to_bits(F::widen(a >> 8))} << 32; });
  v.add("v_cvt_pk_#_f32", [](f32 a, f32 b) -> u16 { return F::nearest(a) | F::nearest(b) << 8; },
        {.keeps_other_half = true});
  v.add("v_cvt_sr_#_f32", [](f32 a, u32 random) { return F::stochastic(a, random); },
        {.adjust = take_destination_byte});
}

template <class Float, class Integer>
void add_both_ways(VectorTable& v) {
  v.add("v_cvt_" + type_name<Float>() + "_" + type_name<Integer>(), [](Integer a) { return static_cast<Float>(a); });
  v.add("v_cvt_" + type_name<Integer>() + "_" + type_name<Float>(), [](Float a) { return to_integer<Integer>(a); });
}

template <class T>
void add_packing(Table& table) {
  VectorTable v(table, type_name<T>());
  using Wide = std::conditional_t<std::is_signed_v<T>, i32, u32>;
  v.add("v_cvt_" + type_name<Wide>() + "_#", [](T a) -> Wide { return a; });
  v.add("v_cvt_pk_#_" + type_name<Wide>(), [](Wide a, Wide b) { return pack(saturate<T>(a), saturate<T>(b)); });
  v.add("v_cvt_pk_#_f32", [](f32 a, f32 b) { return pack(to_integer<T>(a), to_integer<T>(b)); });
  v.add("v_cvt_norm_#_f16", [](f16 a) { return to_normalized<T>(a); });
  v.add("v_cvt_pknorm_#_f32 v_cvt_pk_norm_#_f32",
        [](f32 a, f32 b) { return pack(to_normalized<T>(a), to_normalized<T>(b)); });
  v.add("v_cvt_pknorm_#_f16 v_cvt_pk_norm_#_f16",
        [](f16 a, f16 b) { return pack(to_normalized<T>(a), to_normalized<T>(b)); });
}

}  // namespace

void add_conversions(Table& table) {
  VectorTable v(table);
  add_both_ways<f16, i16>(v);
  add_both_ways<f16, u16>(v);
  add_both_ways<f32, i32>(v);
  add_both_ways<f32, u32>(v);
  add_both_ways<f64, i32>(v);
  add_both_ways<f64, u32>(v);
  add_packing<i16>(table);
  add_packing<u16>(table);
  add_float8<Float8<3>>(VectorTable(table, "fp8"));
  add_float8<Float8<2>>(VectorTable(table, "bf8"));

  v.add("v_cvt_f16_f32", [](f32 a) { return static_cast<f16>(a); });
  v.add("v_cvt_f32_f16", [](f16 a) -> f32 { return a; });
  v.add("v_cvt_f32_f64", [](f64 a) { return static_cast<f32>(a); });
  v.add("v_cvt_f64_f32", [](f32 a) -> f64 { return a; });
  v.add("v_cvt_flr_i32_f32 v_cvt_floor_i32_f32", [](f32 a) { return to_integer<i32>(std::floor(a)); });
  v.add("v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32", [](f32 a) { return to_integer<i32>(std::floor(a + 0.5)); });
  v.add("v_cvt_f32_ubyte0", [](u32 a) -> f32 { return static_cast<u8>(a); });
  v.add("v_cvt_f32_ubyte1", [](u32 a) -> f32 { return static_cast<u8>(a >> 8); });
  v.add("v_cvt_f32_ubyte2", [](u32 a) -> f32 { return static_cast<u8>(a >> 16); });
  v.add("v_cvt_f32_ubyte3", [](u32 a) -> f32 { return static_cast<u8>(a >> 24); });
  v.add("v_cvt_off_f32_i4", [](i32 a) { return static_cast<f32>(extract(a, 0, 4)) / 16; });
  v.add("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32",
        [](f32 a, f32 b) { return pack(half_toward_zero(a), half_toward_zero(b)); });
  v.add("v_cvt_pk_u8_f32", [](f32 a, u32 byte, u32 word) {
    return (word & ~(0xffU << byte % 4 * 8)) | u32{to_integer<u8>(::roundevenf(a))} << byte % 4 * 8;
  });
  v.add("v_sat_pk_u8_i16", [](i32 a) -> u16 { return saturate<u8>(extract(a, 0, 16)) | saturate<u8>(a >> 16) << 8; });
  v.add("v_pack_b32_f16", [](f16 a, f16 b) { return pack(to_bits(a), to_bits(b)); });
}

}  // namespace simulator
