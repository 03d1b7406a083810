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

template <class Byte>
u16 pack_shifted(i32 low, i32 high, u32 count) {
  return to_bits(saturate<Byte>(shift_right(low, count))) | to_bits(saturate<Byte>(shift_right(high, count))) << 8;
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
  v.add("v_cvt_pk_f16_f32",
        [](f32 a, f32 b) { return pack(to_bits(static_cast<f16>(a)), to_bits(static_cast<f16>(b))); });
  v.add("v_cvt_pk_bf16_f32", [](f32 a, f32 b) { return pack(to_bfloat(a), to_bfloat(b)); });
  v.add("v_cvt_f32_bf16", [](u16 a) { return bfloat_at(a, 0); });
  v.add("v_ashr_pk_i8_i32", [](i32 a, i32 b, u32 n) { return pack_shifted<i8>(a, b, n); }, {.keeps_other_half = true});
  v.add("v_ashr_pk_u8_i32", [](i32 a, i32 b, u32 n) { return pack_shifted<u8>(a, b, n); }, {.keeps_other_half = true});
  v.add("v_cvt_pk_u8_f32", [](f32 a, u32 byte, u32 word) {
    return (word & ~(0xffU << byte % 4 * 8)) | u32{to_integer<u8>(::roundevenf(a))} << byte % 4 * 8;
  });
  v.add("v_sat_pk_u8_i16", [](i32 a) -> u16 { return saturate<u8>(extract(a, 0, 16)) | saturate<u8>(a >> 16) << 8; });
  v.add("v_pack_b32_f16", [](f16 a, f16 b) { return pack(to_bits(a), to_bits(b)); });
}

}  // namespace simulator
