// Vector floating-point arithmetic.
//
// The hardware's transcendental instructions are approximations whose exact bits are not published. Here they give
// the host's answer, which lies within their documented error.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "instructions/floats.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

// The f32 approximations flush denormals whatever the mode.
template <class T, class Function>
T approximate(T x, const Function& function) {
  if constexpr (sizeof(T) == 4) {
    return flush_denormal(static_cast<T>(function(static_cast<f64>(flush_denormal(x)))));
  } else {
    return static_cast<T>(function(static_cast<f64>(x)));
  }
}

// The sine and cosine of an angle in turns, exact at each quarter turn.
f64 sine_of_turns(f64 turns) {
  const f64 near_zero = turns == 0 ? turns : turns - std::round(turns);
  const f64 folded = std::abs(near_zero) > 0.25 ? std::copysign(0.5, near_zero) - near_zero : near_zero;
  return std::sin(2 * std::numbers::pi * folded);
}

f64 cosine_of_turns(f64 turns) { return sine_of_turns(0.25 - std::abs(turns - std::round(turns))); }

template <class T>
T round_to_even(T x) {
  if constexpr (sizeof(T) == 8) {
    return ::roundeven(x);
  } else {
    return static_cast<T>(::roundevenf(x));
  }
}

template <class T>
T fraction(T x) {
  const T below_one = from_bits<T>(to_bits(T{1}) - 1);
  const T exact = static_cast<T>(x - std::floor(static_cast<Host<T>>(x)));
  return exact > below_one ? below_one : exact;
}

template <class T>
std::pair<T, int> split(T x) {
  int exponent = 0;
  if (is_nan(x) || is_infinite(x)) {
    return {x, 0};
  }
  const T mantissa = static_cast<T>(std::frexp(static_cast<Host<T>>(x), &exponent));
  return {mantissa, exponent};
}

template <class T>
void add_for_type(Table& table) {
  VectorTable v(table, type_name<T>());
  using H = Host<T>;
  using Exponent = std::conditional_t<sizeof(T) == 2, i16, i32>;

  v.add("v_add_#", [](T a, T b) -> T { return a + b; }, {.packed = "v_pk_add_#"});
  v.add("v_mul_#", [](T a, T b) -> T { return a * b; }, {.packed = "v_pk_mul_#"});
  v.add("v_fma_# v_fmaak_# v_fmamk_#", [](T a, T b, T c) { return fused(a, b, c); },
        {.packed = "v_pk_fma_# v_pk_fmac_#", .accumulating = "v_fmac_#", .keeps_other_half = true});
  v.add("v_floor_#", [](T a) { return static_cast<T>(std::floor(H{a})); });
  v.add("v_ceil_#", [](T a) { return static_cast<T>(std::ceil(H{a})); });
  v.add("v_trunc_#", [](T a) { return static_cast<T>(std::trunc(H{a})); });
  v.add("v_rndne_#", [](T a) { return round_to_even(a); });
  v.add("v_fract_#", [](T a) { return fraction(a); });
  v.add("v_ldexp_#", [](T a, Exponent n) { return static_cast<T>(std::ldexp(H{a}, n)); });
  v.add("v_frexp_mant_#", [](T a) { return split(a).first; });
  v.add("v_frexp_exp_" + type_name<Exponent>() + "_#", [](T a) -> Exponent { return split(a).second; });
  v.add("v_rcp_# v_rcp_iflag_#", [](T a) { return approximate(a, [](f64 x) { return 1 / x; }); });
  v.add("v_sqrt_#", [](T a) { return approximate(a, [](f64 x) { return std::sqrt(x); }); });
  v.add("v_rsq_#", [](T a) { return approximate(a, [](f64 x) { return 1 / std::sqrt(x); }); });

  if constexpr (sizeof(T) < 8) {
    v.add("v_sub_#", [](T a, T b) -> T { return a - b; });
    v.add("v_subrev_#", [](T a, T b) -> T { return b - a; });
    v.add("v_exp_#", [](T a) { return approximate(a, [](f64 x) { return std::exp2(x); }); });
    v.add("v_log_#", [](T a) { return approximate(a, [](f64 x) { return std::log2(x); }); });
    v.add("v_sin_#", [](T a) { return static_cast<T>(sine_of_turns(a)); });
    v.add("v_cos_#", [](T a) { return static_cast<T>(cosine_of_turns(a)); });
    // The unfused multiply-add rounds twice and has no denormals.
    v.add("v_mad_# v_madak_# v_madmk_#",
          [](T a, T b, T c) {
            return flush_denormal<T>(flush_denormal<T>(flush_denormal(a) * flush_denormal(b)) + flush_denormal(c));
          },
          {.accumulating = "v_mac_#", .keeps_other_half = true});
  }
}

// In v_fma_mix, op_sel_hi marks the sources that are halves, and op_sel says which half.
void take_mixed_sources(Statement& statement, Instruction& instruction) {
  const std::vector<unsigned> is_half = statement.take_list("op_sel_hi");
  const std::vector<unsigned> is_high = statement.take_list("op_sel");
  for (unsigned i = 0; i < instruction.source_count; ++i) {
    Operand& source = instruction.sources[i];
    source.from_half = entry(is_half, i) != 0;
    source.shift = source.from_half ? 16 * entry(is_high, i) : 0;
    if (source.from_half && source.spelling == Operand::Spelling::real) {
      source.value = to_bits(static_cast<f16>(from_bits<f32>(source.value)));
    }
  }
}

void add_mixed_precision(VectorTable& v) {
  const auto to_half = [](f32 a, f32 b, f32 c) { return static_cast<f16>(fused(a, b, c)); };
  v.add("v_fma_mix_f32", [](f32 a, f32 b, f32 c) { return fused(a, b, c); }, {.adjust = take_mixed_sources});
  v.add("v_fma_mixlo_f16", to_half, {.keeps_other_half = true, .adjust = take_mixed_sources});
  v.add("v_fma_mixhi_f16", to_half, {.adjust = [](Statement& statement, Instruction& instruction) {
          take_mixed_sources(statement, instruction);
          instruction.destination.shift = 16;
        }});
}

}  // namespace

void add_vector_float(Table& table) {
  add_for_type<f16>(table);
  add_for_type<f32>(table);
  add_for_type<f64>(table);
  VectorTable v(table);
  add_mixed_precision(v);
  v.add("v_fma_legacy_f16", [](f16 a, f16 b, f16 c) { return fused(a, b, c); });
  v.add("v_mul_legacy_f32 v_mul_dx9_zero_f32", [](f32 a, f32 b) { return a == 0 || b == 0 ? 0.0F : a * b; });
  v.add("v_fma_legacy_f32 v_fma_dx9_zero_f32",
        [](f32 a, f32 b, f32 c) { return a == 0 || b == 0 ? c : fused(a, b, c); },
        {.accumulating = "v_fmac_legacy_f32 v_fmac_dx9_zero_f32"});
}

}  // namespace simulator
