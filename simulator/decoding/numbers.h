// The value types that instructions work on, named as the ISA names them.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace simulator {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using f16 = _Float16;
using f32 = float;
using f64 = double;

// The unsigned integer that is as wide as T.
template <class T>
using Bits = std::conditional_t<sizeof(T) == 8, u64,
                                std::conditional_t<sizeof(T) == 4, u32, std::conditional_t<sizeof(T) == 2, u16, u8>>>;

template <class T>
constexpr Bits<T> to_bits(T value) {
  return std::bit_cast<Bits<T>>(value);
}

// Reads a T from the low end of `bits`.
template <class T, class Integer>
constexpr T from_bits(Integer bits) {
  return std::bit_cast<T>(static_cast<Bits<T>>(bits));
}

// A mask of the `count` lowest bits, for counts from 0 to 64.
constexpr u64 low_bits(unsigned count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }

constexpr u32 field(u32 word, unsigned first, unsigned count) { return (word >> first) & low_bits(count); }

// What an instruction takes an operand to be. It decides how constants and modifiers are read.
struct Type {
  u8 bytes = 4;
  bool is_float = false;
  bool is_signed = false;
  bool is_flag = false;  // A bit for each lane, or SCC in a scalar instruction.
};

template <class T>
inline constexpr Type type_of{.bytes = sizeof(T),
                              .is_float = std::is_floating_point_v<T> || std::is_same_v<T, f16>,
                              .is_signed = std::is_signed_v<T>,
                              .is_flag = std::is_same_v<T, bool>};

}  // namespace simulator
