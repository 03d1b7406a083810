// cuda/std/limits: the standard library's, and those of the 16-bit floating-point types.
#pragma once

#include <limits>

#include "standard.h"

struct __half;
struct __nv_bfloat16;

namespace cuda_to_hip::detail::standard {

// A template, so that the type need only be complete when a value is asked for.
template <class Number, int Digits>
struct narrow_limits : std::numeric_limits<float> {
  static constexpr bool is_iec559 = Digits == 11;
  static constexpr int digits = Digits;
  static constexpr int digits10 = Digits == 11 ? 3 : 2;
  static constexpr int max_digits10 = Digits == 11 ? 5 : 4;
  static constexpr int max_exponent = 1 << (15 - Digits);
  static constexpr int min_exponent = 3 - max_exponent;
  static constexpr int max_exponent10 = Digits == 11 ? 4 : 38;
  static constexpr int min_exponent10 = Digits == 11 ? -4 : -37;

  static constexpr Number min() noexcept { return from_bits(unit); }
  static constexpr Number max() noexcept { return from_bits(infinite - 1); }
  static constexpr Number lowest() noexcept { return from_bits(0x8000 | (infinite - 1)); }
  static constexpr Number epsilon() noexcept { return from_bits((max_exponent - Digits) * unit); }
  static constexpr Number round_error() noexcept { return from_bits((max_exponent - 2) * unit); }
  static constexpr Number infinity() noexcept { return from_bits(infinite); }
  static constexpr Number quiet_NaN() noexcept { return from_bits(infinite | unit / 2); }
  static constexpr Number signaling_NaN() noexcept { return from_bits(infinite | unit / 4); }
  static constexpr Number denorm_min() noexcept { return from_bits(1); }

 private:
  static constexpr int unit = 1 << (Digits - 1);  // of the exponent
  static constexpr int infinite = 0x8000 - unit;

  static constexpr Number from_bits(int bits) { return __builtin_bit_cast(Number, static_cast<unsigned short>(bits)); }
};

template <class T>
using limits_of = std::conditional_t<
    std::is_same_v<T, __half>, narrow_limits<T, 11>,
    std::conditional_t<std::is_same_v<T, __nv_bfloat16>, narrow_limits<T, 8>, std::numeric_limits<T>>>;

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

template <class T>
class numeric_limits : public ::cuda_to_hip::detail::standard::limits_of<remove_cv_t<T>> {};

}  // namespace cuda::std
