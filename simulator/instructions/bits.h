// Bit operations that the scalar and vector units share.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>

#include "decoding/numbers.h"

namespace simulator {

template <class T>
inline constexpr unsigned width_of = sizeof(T) * 8;

// Shifts use only the low bits of their count.
template <class T>
constexpr T shift_left(T value, u32 count) {
  return value << count % width_of<T>;
}

template <class T>
constexpr T shift_right(T value, u32 count) {
  return value >> count % width_of<T>;
}

// The field of `count` bits at `first`, extended as T's signedness asks.
template <class T>
constexpr T extract(T value, u32 first, u32 count) {
  if (count == 0) {
    return 0;
  }
  const unsigned spare = width_of<T> - std::min(count, width_of<T>);
  return static_cast<T>(shift_right(value, first) << spare) >> spare;
}

template <class T>
constexpr T reverse_bits(T value) {
  T mask = ~T{0};
  for (unsigned step = width_of<T> / 2; step != 0; step /= 2) {
    mask ^= mask << step;
    value = ((value >> step) & mask) | ((value << step) & ~mask);
  }
  return value;
}

// The bit searches give -1 when they find nothing.
template <class T>
constexpr i32 first_one_from_bottom(T value) {
  return value == 0 ? -1 : std::countr_zero(value);
}

template <class T>
constexpr i32 first_one_from_top(T value) {
  return value == 0 ? -1 : std::countl_zero(value);
}

template <class T>
constexpr i32 first_change_from_sign(T value) {
  return first_one_from_top(to_bits<T>(value < 0 ? ~value : value));
}

template <class T>
constexpr T saturate(i64 value) {
  return static_cast<T>(std::clamp<i64>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
}

constexpr u32 pack(u16 low, u16 high) { return low | u32{high} << 16; }

}  // namespace simulator
