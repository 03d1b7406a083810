// cuda/std/bit, which libcu++ has in C++17.
#pragma once

#include "standard.h"

namespace cuda_to_hip::detail::standard {

template <class T>
constexpr int bits_in() {
  static_assert(std::is_unsigned_v<T> && sizeof(T) <= 8, "The bit functions take unsigned integers of up to 64 bits");
  return 8 * sizeof(T);
}

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

namespace cuda_to_hip_detail = ::cuda_to_hip::detail::standard;

enum class endian { little = __ORDER_LITTLE_ENDIAN__, big = __ORDER_BIG_ENDIAN__, native = __BYTE_ORDER__ };

template <class To, class From>
constexpr To bit_cast(const From& from) noexcept {
  return __builtin_bit_cast(To, from);
}

template <class T>
constexpr int popcount(T value) noexcept {
  return cuda_to_hip_detail::bits_in<T>() <= 32 ? __builtin_popcount(static_cast<unsigned>(value))
                                                : __builtin_popcountll(value);
}

template <class T>
constexpr int bit_width(T value) noexcept {
  return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

template <class T>
constexpr int countl_zero(T value) noexcept {
  return cuda_to_hip_detail::bits_in<T>() - ::cuda::std::bit_width(value);
}

template <class T>
constexpr int countr_zero(T value) noexcept {
  return value == 0 ? cuda_to_hip_detail::bits_in<T>() : __builtin_ctzll(value);
}

template <class T>
constexpr int countl_one(T value) noexcept {
  return ::cuda::std::countl_zero(static_cast<T>(~value));
}

template <class T>
constexpr int countr_one(T value) noexcept {
  return ::cuda::std::countr_zero(static_cast<T>(~value));
}

template <class T>
constexpr bool has_single_bit(T value) noexcept {
  return ::cuda::std::popcount(value) == 1;
}

template <class T>
constexpr T bit_floor(T value) noexcept {
  return value == 0 ? T{0} : static_cast<T>(T{1} << (::cuda::std::bit_width(value) - 1));
}

template <class T>
constexpr T bit_ceil(T value) noexcept {
  return value <= 1 ? T{1} : static_cast<T>(T{1} << ::cuda::std::bit_width(static_cast<T>(value - 1)));
}

template <class T>
constexpr T rotl(T value, int count) noexcept {
  constexpr unsigned mask = cuda_to_hip_detail::bits_in<T>() - 1;
  const auto left = static_cast<unsigned>(count);
  return static_cast<T>(value << (left & mask) | value >> (-left & mask));
}

template <class T>
constexpr T rotr(T value, int count) noexcept {
  return ::cuda::std::rotl(value, -(count % 64));
}

template <class T>
constexpr T byteswap(T value) noexcept {
  static_assert(is_integral_v<T> && sizeof(T) <= 8, "byteswap takes integers of up to 64 bits");
  return static_cast<T>(__builtin_bswap64(static_cast<uint64_t>(value)) >> (64 - 8 * sizeof(T)));
}

}  // namespace cuda::std
