// OCML's maths functions, and the sequences that the compiler emits for floating point, against the host's.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>

#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>
#include <limits>

#include "support.h"

namespace maths {

template <class T>
using Two = std::array<T, 2>;

// Every pair of special values, then random bits, then moderate magnitudes.
template <class T>
std::vector<Two<T>> operands(std::size_t count) {
  using Limits = std::numeric_limits<T>;
  const T specials[] = {0,
                        -T{0},
                        1,
                        -1,
                        3,
                        T{0.5},
                        Limits::min(),
                        Limits::denorm_min(),
                        Limits::max(),
                        -Limits::max(),
                        Limits::infinity(),
                        -Limits::infinity(),
                        Limits::quiet_NaN()};
  std::vector<Two<T>> pairs = random_bits<Two<T>>(count);
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): the test must repeat.
  for (std::size_t i = 0; i < count; ++i) {
    for (T& x : pairs[i]) {
      x = i % 2 == 0 && !std::isnan(x) ? x : std::ldexp(static_cast<T>(static_cast<int>(random())), -27 - i % 12);
    }
  }
  for (const T a : specials) {
    for (const T b : specials) {
      pairs.push_back({a, b});
    }
  }
  return pairs;
}

// The error of `actual` in units of the last place.
template <class T>
long double error_of(T actual, long double exact) {
  using Limits = std::numeric_limits<T>;
  if (std::isnan(exact) || std::isnan(actual) || std::isinf(actual) || std::isinf(static_cast<T>(exact))) {
    return (std::isnan(exact) && std::isnan(actual)) || actual == static_cast<T>(exact) ? 0 : HUGE_VALL;
  }
  const int exponent = exact == 0 ? Limits::min_exponent - 1 : std::max(std::ilogb(exact), Limits::min_exponent - 1);
  return std::abs(actual - exact) / std::ldexp(1.0L, exponent + 1 - Limits::digits);
}

// The bounds are those that OpenCL sets and OCML is written to meet.
inline constexpr struct {
  const char* name;
  double bound;
} functions[] = {{"sin", 4},   {"cos", 4},   {"tan", 5},   {"exp", 3},   {"expm1", 3}, {"log", 3},
                 {"log1p", 2}, {"pow", 16},  {"atan2", 6}, {"asin", 4},  {"tanh", 5},  {"cbrt", 2},
                 {"erf", 16},  {"hypot", 4}, {"fmod", 0},  {"floor", 0}, {"rint", 0},  {"round", 0}};

template <class T>
using Answers = std::array<T, std::size(functions)>;

template <class T>
__host__ __device__ Answers<T> evaluate(T x, T y) {
  using namespace std;
  return {sin(x),  cos(x),  tan(x),  exp(x), expm1(x),    log(x),     log1p(x), pow(x, y), atan2(x, y),
          asin(x), tanh(x), cbrt(x), erf(x), hypot(x, y), fmod(x, y), floor(x), rint(x),   round(x)};
}

template <class T>
void check_functions() {
  const std::vector<Two<T>> inputs = operands<T>(1500);
  const auto answers = on_device<Answers<T>>(inputs, [](Two<T> in) { return evaluate(in[0], in[1]); });
  std::array<std::pair<long double, std::size_t>, std::size(functions)> worst{};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const auto exact = evaluate<long double>(inputs[i][0], inputs[i][1]);
    for (std::size_t f = 0; f < exact.size(); ++f) {
      worst[f] = std::max(worst[f], {error_of(answers[i][f], exact[f]), i});
    }
  }
  for (std::size_t f = 0; f < worst.size(); ++f) {
    const auto [error, i] = worst[f];
    INFO(functions[f].name << std::hexfloat << " of " << inputs[i][0] << ", " << inputs[i][1] << ": " << answers[i][f]);
    CHECK(error <= functions[f].bound);
  }
}

TEST_CASE("OCML in float") { check_functions<float>(); }
TEST_CASE("OCML in double") { check_functions<double>(); }

inline std::vector<_Float16> every_seventh_half() {
  std::vector<_Float16> halves;
  for (unsigned bits = 0; bits <= 0xffff; bits += 7) {
    halves.push_back(bit_cast<_Float16>(static_cast<ushort>(bits)));
  }
  return halves;
}

TEST_CASE("OCML in half") {
  const std::vector<_Float16> inputs = every_seventh_half();
  const auto answers = on_device<std::array<float, 6>>(inputs, [] __device__(_Float16 raw) {
    const auto x = bit_cast<__half>(raw);
    return std::array<float, 6>{hsin(x), hcos(x), hexp(x), hlog(x), hsqrt(x), hrint(x)};
  });
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const auto x = static_cast<double>(inputs[i]);
    const double exact[] = {std::sin(x), std::cos(x), std::exp(x), std::log(x), std::sqrt(x), std::rint(x)};
    for (std::size_t f = 0; f < std::size(exact); ++f) {
      const double got = answers[i][f];
      const double two_units = std::ldexp(2.0, std::max(std::ilogb(exact[f]), -14) - 10);
      const bool is_close = std::isfinite(exact[f]) && std::abs(got - exact[f]) <= two_units;
      wrong += !is_close && digest(0, got) != digest<double>(0, static_cast<_Float16>(exact[f]));
    }
  }
  CHECK(wrong == 0);
}

// Adds quotients that are denormal, and some that lie within a hair of a tie between two denormals.
template <class T>
std::vector<Two<T>> division_operands() {
  using Limits = std::numeric_limits<T>;
  std::vector<Two<T>> pairs = operands<T>(20000);
  for (int i = 0; i < 4000; ++i) {
    const int exponent = 20 + i % (Limits::max_exponent - 25);
    const T denominator = std::ldexp(pairs[2 * i + 1][0], exponent);
    const long double tie = (std::ldexp(1.0L, i % (Limits::digits - 1)) + i + 0.5L) * Limits::denorm_min();
    pairs.push_back({static_cast<T>(tie * denominator), denominator});
  }
  return pairs;
}

template <class T>
void check_exact_operations() {
  check_against_host(division_operands<T>(), [](Two<T> in) { return digest(0, in[0] / in[1]); });
  check_against_host(operands<T>(4000), [](Two<T> in) {
    const T root = __builtin_elementwise_sqrt(in[0]);
    return digest(digest(0, root), __builtin_elementwise_fma(in[0], in[1], -root));
  });
}

TEST_CASE("division, square root and fma are correctly rounded") {
  check_exact_operations<float>();
  check_exact_operations<double>();
  check_against_host(random_bits<Two<_Float16>>(20000),
                     [](Two<_Float16> in) { return digest(0, static_cast<_Float16>(in[0] / in[1])); });
}

TEST_CASE("directed rounding to half") {
  const std::vector<Two<float>> inputs = operands<float>(2000);
  const auto answers = on_device<std::array<__half, 3>>(inputs, [] __device__(Two<float> in) {
    return std::array<__half, 3>{__float2half_ru(in[0]), __float2half_rd(in[0]), __float2half_rz(in[0])};
  });
  const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  for (std::size_t mode = 0; mode < 3; ++mode) {
    std::vector<std::uint64_t> digests;
    digests.reserve(answers.size());
    for (const auto& answer : answers) {
      digests.push_back(digest(0, bit_cast<_Float16>(answer[mode])));
    }
    check_each(digests, [&](std::size_t i) {
      const volatile float x = inputs[i][0];
      std::fesetround(modes[mode]);
      const volatile auto rounded = static_cast<_Float16>(x);
      std::fesetround(FE_TONEAREST);
      return digest<_Float16>(0, rounded);
    });
  }
}

// The operands are never zeros of both signs, between which C leaves fmin and fmax free to choose.
template <class T>
void check_extremes() {
  std::vector<Two<T>> inputs = operands<T>(1000);
  inputs.erase(std::remove_if(inputs.begin(), inputs.end(), [](Two<T> in) { return in[0] == 0 && in[1] == 0; }),
               inputs.end());
  check_against_host(inputs, [](Two<T> in) {
    const auto [a, b] = in;
    const T third = 0.75;
    std::uint64_t seen = digest(digest(0, std::fmin(a, b)), std::fmax(a, b));
    seen = digest(digest(seen, std::fmax(std::fmax(a, third), b)), std::fmax(std::fmin(b, third), a));
#if __has_builtin(__builtin_elementwise_minimum)
    seen = digest(digest(seen, __builtin_elementwise_minimum(a, b)), __builtin_elementwise_maximum(a, b));
    seen = digest(seen, __builtin_elementwise_minimum(__builtin_elementwise_maximum(a, third), b));
#endif
    return seen;
  });
}

TEST_CASE("least and greatest, with and without NaN") {
  check_extremes<float>();
  check_extremes<double>();
}

TEST_CASE("pairs of floats narrow to halves and bfloats") {
  using Floats = float __attribute__((ext_vector_type(2)));
  using Halves = _Float16 __attribute__((ext_vector_type(2)));
  check_against_host(operands<float>(2000), [](Two<float> in) {
    const Halves halves = __builtin_convertvector((Floats{in[0], in[1]}), Halves);
    std::uint64_t seen = digest<_Float16>(digest<_Float16>(0, halves[0]), halves[1]);
    for (const float x : in) {
      seen = digest(seen, __bfloat162float(__float2bfloat16(x)));
    }
    return seen;
  });
}

// Where there are instructions for 8-bit floats, these use them. On the host, HIP converts in software.
template <__hip_fp8_interpretation_t Format>
__host__ __device__ float widen_third_byte(unsigned word) {
#if HIP_FP8_CVT_FAST_PATH
  return Format == __HIP_E4M3 || Format == __HIP_E4M3_FNUZ ? __builtin_amdgcn_cvt_f32_fp8(word, 2)
                                                           : __builtin_amdgcn_cvt_f32_bf8(word, 2);
#else
  return bit_cast<_Float16>(__hip_cvt_fp8_to_halfraw(word >> 16 & 0xff, Format));
#endif
}

template <__hip_fp8_interpretation_t Format>
void check_float8() {
  check_against_host(random_bits<unsigned>(4000),
                     [](unsigned word) { return digest(0, widen_third_byte<Format>(word)); });
  check_against_host(every_seventh_half(), [](_Float16 x) -> std::uint64_t {
    if (!__builtin_isfinite(x)) {
      return 0;
    }
    // HIP's software overflows before it rounds, so it is no reference within half a step of the largest value.
    const float largest = widen_third_byte<Format>(__hip_cvt_float_to_fp8(65504, __HIP_SATFINITE, Format) << 16);
    const float excess = __builtin_fabsf(x) / largest;
    const unsigned unsaturated = excess > 1 && excess < 1.075F ? 0 : __hip_cvt_float_to_fp8(x, __HIP_NOSAT, Format);
    return digest(__hip_cvt_float_to_fp8(x, __HIP_SATFINITE, Format), widen_third_byte<Format>(unsaturated << 16));
  });
}

TEST_CASE("8-bit floats") {
  if (device_is("gfx950") || device_is("gfx12")) {
    check_float8<__HIP_E4M3>();
    check_float8<__HIP_E5M2>();
  } else {
    check_float8<__HIP_E4M3_FNUZ>();
    check_float8<__HIP_E5M2_FNUZ>();
  }
}

}  // namespace maths
