// The values of the element types, on the host.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

#include "products.h"

struct Format {
  const char* name;
  unsigned bytes;
  // Both are 0 for an integer.
  int exponent_bits, fraction_bits;

  bool is_integer() const { return exponent_bits == 0; }
  int bias() const { return (1 << (exponent_bits - 1)) - 1; }
  std::uint64_t sign() const { return std::uint64_t{1} << (8 * bytes - 1); }
  // How many low bits are no part of the value.
  int ignored() const { return static_cast<int>(8 * bytes) - 1 - exponent_bits - fraction_bits; }
};

inline const Format& format_of(Type type) {
  static constexpr Format formats[] = {{"f16", 2, 5, 10},  {"bf16", 2, 8, 7}, {"tf32", 4, 8, 10}, {"f32", 4, 8, 23},
                                       {"f64", 8, 11, 52}, {"s8", 1, 0, 0},   {"u8", 1, 0, 0},    {"s32", 4, 0, 0},
                                       {"e4m3", 1, 4, 3},  {"e5m2", 1, 5, 2}};
  return formats[static_cast<int>(type)];
}

inline double value_of(Type type, std::uint64_t bits) {
  const Format& format = format_of(type);
  const bool is_negative = (bits & format.sign()) != 0 && type != Type::u8;
  if (format.is_integer()) return static_cast<double>(bits) - (is_negative ? 2.0 * format.sign() : 0);
  const std::uint64_t code = (bits & (format.sign() - 1)) >> format.ignored();
  const std::uint64_t unit = std::uint64_t{1} << format.fraction_bits, fraction = code % unit;
  const int exponent = static_cast<int>(code / unit);
  double magnitude = std::ldexp(static_cast<double>(fraction + (exponent != 0 ? unit : 0)),
                                (exponent != 0 ? exponent : 1) - format.bias() - format.fraction_bits);
  if (type == Type::e4m3 ? code == 0x7f : exponent == 2 * format.bias() + 1) {
    magnitude = fraction == 0 ? std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
  }
  return is_negative ? -magnitude : magnitude;
}

// For zero, or a number in a floating-point type's normal range. What does not fit is cut off.
inline std::uint64_t bits_of(Type type, double value) {
  if (value == 0) return 0;
  const Format& format = format_of(type);
  const int exponent = std::ilogb(value);
  const auto significand = static_cast<std::uint64_t>(std::ldexp(std::fabs(value), format.fraction_bits - exponent));
  const auto code = (static_cast<std::uint64_t>(exponent + format.bias() - 1) << format.fraction_bits) + significand;
  return (value < 0 ? format.sign() : 0) | code << format.ignored();
}
