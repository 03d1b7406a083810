// The steps from which the compiler builds division, and the argument reduction of f64 sine and cosine.
//
// A division scales its operands away from overflow and denormals (v_div_scale), refines a reciprocal, undoes the
// scaling in its last fused step (v_div_fmas), and patches the special cases (v_div_fixup). Where the manuals'
// pseudocode would not give a correctly rounded quotient, which is what these steps exist for, a comment says so.
#include <cmath>

#include "instructions/floats.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

template <class T>
constexpr int scale_exponent = sizeof(T) == 4 ? 64 : 128;

template <class T>
bool quotient_is_denormal(T numerator, T denominator) {
  return std::abs(static_cast<long double>(numerator) / denominator) < std::numeric_limits<T>::min();
}

// `operand` is the numerator or the denominator. The flag says that only one of the two is scaled.
template <class T>
Flagged<T> divide_scale(T operand, T denominator, T numerator) {
  constexpr int huge_gap = sizeof(T) == 4 ? 96 : 768;
  constexpr int tiny_exponent = sizeof(T) == 4 ? 23 : 53;
  constexpr T factor = sizeof(T) == 4 ? 0x1p64 : 0x1p128;
  if (numerator == 0 || denominator == 0) {
    return {std::numeric_limits<T>::quiet_NaN(), false};
  }
  if (biased_exponent(numerator) - biased_exponent(denominator) >= huge_gap) {
    return {operand == denominator ? operand * factor : operand, true};
  }
  if (biased_exponent(denominator) == 0) {
    return {operand * factor, false};
  }
  const bool is_tiny = quotient_is_denormal(numerator, denominator);
  if (quotient_is_denormal(T{1}, denominator)) {
    // The pseudocode scales a lone huge denominator up, to infinity.
    return {!is_tiny || operand == denominator ? operand / factor : operand, is_tiny};
  }
  if (is_tiny) {
    return {operand == numerator ? operand * factor : operand, true};
  }
  return {biased_exponent(numerator) <= tiny_exponent ? operand * factor : operand, false};
}

// The pseudocode has one fixed factor, but the scaling has gone up or down, as the size of the quotient shows.
template <class T>
T divide_fused(T error, T reciprocal, T quotient, bool is_scaled) {
  const T sum = std::fma(error, reciprocal, quotient);
  if (!is_scaled) {
    return sum;
  }
  if (biased_exponent(quotient) >= Format<T>::bias) {
    return std::ldexp(sum, scale_exponent<T>);
  }
  // What `sum` lost decides a tie between two denormals, unless the reciprocal's own rounding explains the loss.
  const T result = std::ldexp(sum, -scale_exponent<T>);
  const T half_step = std::ldexp(std::numeric_limits<T>::denorm_min(), scale_exponent<T> - 1);
  const T lost = std::fma(error, reciprocal, quotient - sum);
  const T noise = std::abs(quotient - sum) * std::numeric_limits<T>::epsilon() / 2;
  if (std::abs(lost) > noise && std::abs(sum - std::ldexp(result, scale_exponent<T>)) == half_step) {
    return std::ldexp(sum + std::copysign(half_step, lost), -scale_exponent<T>);
  }
  return result;
}

template <class T>
T divide_fixup(T quotient, T denominator, T numerator) {
  using F = Format<T>;
  const Bits<T> sign = (to_bits(numerator) ^ to_bits(denominator)) & F::sign;
  if (is_nan(numerator) || is_nan(denominator)) {
    return quieted(is_nan(numerator) ? numerator : denominator);
  }
  if ((numerator == 0 && denominator == 0) || (is_infinite(numerator) && is_infinite(denominator))) {
    return from_bits<T>(F::sign | F::infinity | F::quiet);
  }
  if (denominator == 0 || is_infinite(numerator)) {
    return from_bits<T>(sign | F::infinity);
  }
  if (numerator == 0 || is_infinite(denominator) ||
      biased_exponent(numerator) - biased_exponent(denominator) < -(F::bias + F::fraction_bits)) {
    return from_bits<T>(sign);
  }
  // An overflow on the way leaves a NaN in the quotient. The pseudocode looks for it in the denominator.
  return from_bits<T>(sign | (is_nan(quotient) ? F::infinity : magnitude_bits(quotient)));
}

// The binary fraction of 2/pi.
constexpr u64 two_over_pi[] = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
    0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
    0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
};

// The chosen 53-bit piece of 2/pi, counting from the first bit that matters to an angle as large as `x`.
f64 piece_of_two_over_pi(f64 x, u32 piece) {
  const int exponent = biased_exponent(x);
  const unsigned first = piece % 32 * 53 + std::max(exponent - 1077, 0);
  const auto word = [](std::size_t index) { return index < std::size(two_over_pi) ? two_over_pi[index] : 0; };
  const u64 bits = word(first / 64) << first % 64 | word(first / 64 + 1) >> 1 >> (63 - first % 64);
  return std::ldexp(static_cast<f64>(bits >> 11), (exponent >= 1968 ? 128 : 0) - 53 - static_cast<int>(first));
}

template <class T>
void add_for_type(Table& table) {
  VectorTable v(table, type_name<T>());
  v.add("v_div_scale_#", [](T a, T b, T c) { return divide_scale(a, b, c); });
  v.add("v_div_fmas_#", [](T a, T b, T c, bool vcc) { return divide_fused(a, b, c, vcc); });
  v.add("v_div_fixup_#", [](T a, T b, T c) { return divide_fixup(a, b, c); });
}

}  // namespace

void add_division(Table& table) {
  add_for_type<f32>(table);
  add_for_type<f64>(table);
  VectorTable v(table);
  const auto fixup_half = [](f16 a, f16 b, f16 c) { return divide_fixup(a, b, c); };
  v.add("v_div_fixup_f16", fixup_half, {.keeps_other_half = true});
  v.add("v_div_fixup_legacy_f16", fixup_half);
  v.add("v_trig_preop_f64", [](f64 x, u32 piece) { return piece_of_two_over_pi(x, piece); });
}

}  // namespace simulator
