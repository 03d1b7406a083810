// Vector integer arithmetic and bit operations.
#include <algorithm>

#include "instructions/vector_table.h"

namespace simulator {
namespace {

constexpr i64 signed24(u32 x) { return static_cast<i32>(x << 8) >> 8; }
constexpr i64 unsigned24(u32 x) { return x & 0xffffff; }
constexpr u64 joined(u32 high, u32 low) { return u64{high} << 32 | low; }
constexpr u32 distance(u32 a, u32 b) { return a > b ? a - b : b - a; }

constexpr Flagged<u32> add_with_carry(u32 a, u32 b, bool carry) {
  const u32 sum = a + b + u32{carry};
  return {sum, ((a & b) | ((a | b) & ~sum)) >> 31 != 0};
}

constexpr Flagged<u32> subtract_with_borrow(u32 a, u32 b, bool borrow) {
  const u32 difference = a - b - u32{borrow};
  return {difference, ((~a & b) | ((~a | b) & difference)) >> 31 != 0};
}

// The sum of the distances between the fields of two words.
template <unsigned Width, bool SkipsZeros = false>
constexpr i64 sum_of_distances(u32 a, u32 b) {
  u32 sum = 0;
  for (unsigned at = 0; at < 32; at += Width) {
    sum += SkipsZeros && field(b, at, Width) == 0 ? 0 : distance(field(a, at, Width), field(b, at, Width));
  }
  return sum;
}

// Selectors 0 to 7 take a byte, 8 to 11 spread the sign of a 16-bit half, 12 gives 0 and the rest give 0xff.
constexpr u32 select_byte(u64 bytes, u32 selector) {
  if (selector < 8) {
    return (bytes >> (8 * selector)) & 0xff;
  }
  if (selector < 12) {
    return ((bytes >> (16 * (selector - 8) + 15)) & 1) * 0xff;
  }
  return selector == 12 ? 0 : 0xff;
}

template <class Byte>
constexpr u32 bytewise(const Byte& byte_at) {
  return byte_at(0) | byte_at(8) << 8 | byte_at(16) << 16 | byte_at(24) << 24;
}

template <class T>
void add_for_type(Table& table) {
  VectorTable v(table, type_name<T>());
  const auto packed = [](std::string_view name) { return Traits{.packed = sizeof(T) == 2 ? name : ""}; };
  constexpr Traits keeps{.keeps_other_half = true};

  Traits sum = packed("v_pk_add_#");
  Traits difference = packed("v_pk_sub_#");
  sum.keeps_other_half = difference.keeps_other_half = std::is_signed_v<T>;
  v.add_saturating<T>("v_add_# v_add_nc_#", [](T a, T b) { return i64{a} + b; }, sum);
  v.add_saturating<T>("v_sub_# v_sub_nc_#", [](T a, T b) { return i64{a} - b; }, difference);
  if constexpr (std::is_unsigned_v<T>) {
    v.add_saturating<T>("v_subrev_# v_subrev_nc_#", [](T a, T b) { return i64{b} - a; });
  }
  v.add("v_min_#", [](T a, T b) -> T { return std::min(a, b); }, packed("v_pk_min_#"));
  v.add("v_max_#", [](T a, T b) -> T { return std::max(a, b); }, packed("v_pk_max_#"));
  v.add("v_min3_#", [](T a, T b, T c) -> T { return std::min(std::min(a, b), c); }, keeps);
  v.add("v_max3_#", [](T a, T b, T c) -> T { return std::max(std::max(a, b), c); }, keeps);
  v.add("v_med3_#", [](T a, T b, T c) -> T { return std::max(std::min(a, b), std::min(std::max(a, b), c)); }, keeps);
  if constexpr (sizeof(T) == 2) {
    const auto multiply_add = [](T a, T b, T c) { return i64{a} * b + c; };
    v.add_saturating<T>("v_mad_#", multiply_add, {.packed = "v_pk_mad_#", .keeps_other_half = true});
    v.add_saturating<T>("v_mad_legacy_#", multiply_add);
  } else {
    v.add("v_maxmin_#", [](T a, T b, T c) -> T { return std::min(std::max(a, b), c); });
    v.add("v_minmax_#", [](T a, T b, T c) -> T { return std::max(std::min(a, b), c); });
    v.add("v_bfe_#", [](T a, u32 first, u32 count) { return extract(a, first, count % 32); });
  }
}

void add_carries(VectorTable& v) {
  v.add("v_add_co_u32", [](u32 a, u32 b) { return add_with_carry(a, b, false); });
  v.add("v_sub_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(a, b, false); });
  v.add("v_subrev_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(b, a, false); });
  v.add("v_addc_co_u32 v_add_co_ci_u32", [](u32 a, u32 b, bool c) { return add_with_carry(a, b, c); });
  v.add("v_subb_co_u32 v_sub_co_ci_u32", [](u32 a, u32 b, bool c) { return subtract_with_borrow(a, b, c); });
  v.add("v_subbrev_co_u32 v_subrev_co_ci_u32", [](u32 a, u32 b, bool c) { return subtract_with_borrow(b, a, c); });
}

void add_products(VectorTable& v) {
  v.add("v_mul_lo_u16", [](u16 a, u16 b) -> u16 { return u32{a} * b; }, {.packed = "v_pk_mul_lo_u16"});
  v.add("v_mul_lo_u32", [](u32 a, u32 b) { return a * b; });
  v.add("v_mul_hi_u32", [](u32 a, u32 b) -> u32 { return u64{a} * b >> 32; });
  v.add("v_mul_hi_i32", [](i32 a, i32 b) -> i32 { return i64{a} * b >> 32; });
  v.add_saturating<u32>("v_mul_u32_u24", [](u32 a, u32 b) { return unsigned24(a) * unsigned24(b); });
  v.add_saturating<i32>("v_mul_i32_i24", [](u32 a, u32 b) { return signed24(a) * signed24(b); });
  v.add("v_mul_hi_u32_u24", [](u32 a, u32 b) -> u32 { return unsigned24(a) * unsigned24(b) >> 32; });
  v.add("v_mul_hi_i32_i24", [](u32 a, u32 b) -> i32 { return signed24(a) * signed24(b) >> 32; });
  v.add_saturating<u32>("v_mad_u32_u24", [](u32 a, u32 b, u32 c) { return unsigned24(a) * unsigned24(b) + c; });
  v.add_saturating<i32>("v_mad_i32_i24", [](u32 a, u32 b, i32 c) { return signed24(a) * signed24(b) + c; });
  v.add_saturating<u32>("v_mad_u32_u16", [](u16 a, u16 b, u32 c) { return i64{a} * b + c; });
  v.add_saturating<i32>("v_mad_i32_i16", [](i16 a, i16 b, i32 c) { return i64{a} * b + c; });
  // The flag is bit 64 of the exact result.
  v.add("v_mad_u64_u32 v_mad_co_u64_u32", [](u32 a, u32 b, u64 c) {
    const u64 sum = u64{a} * b + c;
    return Flagged<u64>{sum, sum < c};
  });
  v.add("v_mad_i64_i32 v_mad_co_i64_i32", [](i32 a, i32 b, i64 c) {
    const i64 product = i64{a} * b;
    const u64 sum = to_bits(product) + to_bits(c);
    return Flagged<u64>{sum, (product < 0) == (c < 0) ? c < 0 : static_cast<i64>(sum) < 0};
  });
}

void add_shifts(VectorTable& v) {
  v.add("v_lshlrev_b16", [](u16 n, u16 a) { return shift_left(a, n); }, {.packed = "v_pk_lshlrev_b16"});
  v.add("v_lshrrev_b16", [](u16 n, u16 a) { return shift_right(a, n); }, {.packed = "v_pk_lshrrev_b16"});
  v.add("v_ashrrev_i16", [](u16 n, i16 a) { return shift_right(a, n); }, {.packed = "v_pk_ashrrev_i16"});
  v.add("v_lshlrev_b32", [](u32 n, u32 a) { return shift_left(a, n); });
  v.add("v_lshrrev_b32", [](u32 n, u32 a) { return shift_right(a, n); });
  v.add("v_ashrrev_i32", [](u32 n, i32 a) { return shift_right(a, n); });
  v.add("v_lshlrev_b64", [](u32 n, u64 a) { return shift_left(a, n); });
  v.add("v_lshrrev_b64", [](u32 n, u64 a) { return shift_right(a, n); });
  v.add("v_ashrrev_i64", [](u32 n, i64 a) { return shift_right(a, n); });
  v.add("v_lshl_add_u32", [](u32 a, u32 n, u32 c) { return shift_left(a, n) + c; });
  v.add("v_lshl_add_u64", [](u64 a, u32 n, u64 c) { return (a << n % 8) + c; });
  v.add("v_add_lshl_u32", [](u32 a, u32 b, u32 n) { return shift_left(a + b, n); });
  v.add("v_lshl_or_b32", [](u32 a, u32 n, u32 c) { return shift_left(a, n) | c; });
  v.add("v_alignbit_b32", [](u32 a, u32 b, u32 n) -> u32 { return joined(a, b) >> n % 32; });
  v.add("v_alignbyte_b32", [](u32 a, u32 b, u32 n) -> u32 { return joined(a, b) >> n % 4 * 8; });
}

// Any function of three bits. Its truth table is a modifier, which the meaning takes as a fourth source.
template <class T>
void add_truth_table(VectorTable& v, std::string_view name) {
  Operation printed = operation([](T a, T b, T c, u32 truth) {
    T result = 0;
    for (unsigned row = 0; row < 8; ++row) {
      const auto as_in_row = [=](T x, unsigned bit) -> T { return field(row, bit, 1) != 0 ? x : ~x; };
      result |= as_in_row(a, 2) & as_in_row(b, 1) & as_in_row(c, 0) & (0 - field(truth, row, 1));
    }
    return result;
  });
  --printed.source_count;
  constexpr auto take_truth_table = [](Statement& statement, Instruction& instruction) {
    instruction.sources[instruction.source_count++].value = statement.take_number("bitop3");
  };
  v.add_operation(name, printed, {.keeps_other_half = true, .adjust = take_truth_table});
}

void add_logic(VectorTable& v) {
  add_truth_table<u16>(v, "v_bitop3_b16");
  add_truth_table<u32>(v, "v_bitop3_b32");
  v.add("v_not_b16", [](u16 a) -> u16 { return ~a; });
  v.add("v_and_b16", [](u16 a, u16 b) -> u16 { return a & b; });
  v.add("v_or_b16", [](u16 a, u16 b) -> u16 { return a | b; });
  v.add("v_xor_b16", [](u16 a, u16 b) -> u16 { return a ^ b; });
  v.add("v_not_b32", [](u32 a) { return ~a; });
  v.add("v_and_b32", [](u32 a, u32 b) { return a & b; });
  v.add("v_or_b32", [](u32 a, u32 b) { return a | b; });
  v.add("v_xor_b32", [](u32 a, u32 b) { return a ^ b; });
  v.add("v_xnor_b32", [](u32 a, u32 b) { return ~(a ^ b); });
  v.add("v_or3_b32", [](u32 a, u32 b, u32 c) { return a | b | c; });
  v.add("v_xor3_b32", [](u32 a, u32 b, u32 c) { return a ^ b ^ c; });
  v.add("v_and_or_b32", [](u32 a, u32 b, u32 c) { return (a & b) | c; });
  v.add("v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; });
  v.add("v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; });
  v.add("v_bfi_b32", [](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); });
  v.add("v_bfm_b32", [](u32 count, u32 first) { return shift_left(shift_left(1U, count) - 1, first); });
  v.add("v_bfrev_b32", [](u32 a) { return reverse_bits(a); });
  v.add("v_bcnt_u32_b32", [](u32 a, u32 b) -> u32 { return std::popcount(a) + b; });
  v.add("v_ffbl_b32 v_ctz_i32_b32", [](u32 a) { return first_one_from_bottom(a); });
  v.add("v_ffbh_u32 v_clz_i32_u32", [](u32 a) { return first_one_from_top(a); });
  v.add("v_ffbh_i32 v_cls_i32", [](i32 a) { return first_change_from_sign(a); });
}

void add_bytewise(VectorTable& v) {
  v.add("v_perm_b32", [](u32 a, u32 b, u32 selectors) {
    return bytewise([=](unsigned at) { return select_byte(joined(a, b), field(selectors, at, 8)); });
  });
  v.add("v_lerp_u8", [](u32 a, u32 b, u32 rounding) {
    return bytewise([=](unsigned at) { return (field(a, at, 8) + field(b, at, 8) + field(rounding, at, 1)) / 2; });
  });
  v.add_saturating<u32>("v_sad_u8", [](u32 a, u32 b, u32 c) { return sum_of_distances<8>(a, b) + c; });
  v.add_saturating<u32>("v_sad_hi_u8", [](u32 a, u32 b, u32 c) { return (sum_of_distances<8>(a, b) << 16) + c; });
  v.add_saturating<u32>("v_msad_u8", [](u32 a, u32 b, u32 c) { return sum_of_distances<8, true>(a, b) + c; });
  v.add_saturating<u32>("v_sad_u16", [](u32 a, u32 b, u32 c) { return sum_of_distances<16>(a, b) + c; });
  v.add_saturating<u32>("v_sad_u32", [](u32 a, u32 b, u32 c) { return i64{distance(a, b)} + c; });
}

}  // namespace

void add_vector_integer(Table& table) {
  add_for_type<u16>(table);
  add_for_type<i16>(table);
  add_for_type<u32>(table);
  add_for_type<i32>(table);
  VectorTable v(table);
  add_carries(v);
  add_products(v);
  add_shifts(v);
  add_logic(v);
  add_bytewise(v);
}

}  // namespace simulator
