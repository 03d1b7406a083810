// mma. The table fixes how many registers each shape takes, so their number says which it is.
#pragma once

#include "../device/matrices/checks.h"
#include "../device/matrices/quad_pairs.h"
#include "../device/matrices/quads.h"
#include "floats.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

namespace mod {
// clang-format off
struct m8n8k4; struct m8n8k16; struct m16n8k4; struct m16n8k8; struct m16n8k16; struct m16n8k32; struct row; struct col;
// clang-format on
}  // namespace mod

using e4m3 = e4m3x2::element;
using e5m2 = e5m2x2::element;

// The 8-bit floats are multiplied as halves, which hold all their values.
template <class T>
inline constexpr matrices::element multiplied_as = has<T, s8>     ? matrices::element::s8
                                                   : has<T, u8>   ? matrices::element::u8
                                                   : has<T, tf32> ? matrices::element::tf32
                                                   : has<T, bf16> ? matrices::element::bf16
                                                                  : matrices::element::f16;

// The bytes of a word that are its halves' high ones.
template <class Byte>
__device__ __forceinline__ u32 high_bytes_as_halves(u32 bytes) {
  if constexpr (has<Byte, e5m2>) return bytes & 0xff00ff00;
  const u32 magnitudes = (bytes & 0x7f007f00) >> 1;
  const u32 rebiased = as<u32>(as<narrow::native_pair>(magnitudes) * static_cast<_Float16>(256));
  // Only NaN has every bit of its magnitude set, and one more bit fills its exponent.
  const u32 nans = ((magnitudes + 0x00800080) & 0x40004000) >> 1;
  return rebiased | nans | (bytes & 0x80008000);
}

template <class T, int Count>
__device__ __forceinline__ auto factor_words(several<b32, Count> registers) {
  const auto given = as<matrices::words<Count>>(registers);
  if constexpr (has<T, e4m3, e5m2>) {
    matrices::words<2 * Count> halves;
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      halves.at[i] = high_bytes_as_halves<T>(given.at[i] << 8);
      halves.at[Count + i] = high_bytes_as_halves<T>(given.at[i]);
    }
    return halves;
  } else {
    return given;
  }
}

template <class T, class Register, int Count>
__device__ __forceinline__ auto sums_in(several<Register, Count> registers) {
  if constexpr (has<T, f16>) {
    const auto floats = matrices::as_floats<matrices::element::f16>(as<matrices::words<Count>>(registers));
    return as<matrices::values<f32, 2 * Count>>(floats);
  } else {
    return as<matrices::values<std::conditional_t<has<T, s32>, u32, T>, Count>>(registers);
  }
}

template <class T, class Sums>
__device__ __forceinline__ auto registers_of(Sums sums) {
  if constexpr (has<T, f16>) {
    return matrices::as_halves(sums);
  } else {
    return sums;
  }
}

// A bit for A and then one for B, which is set for `.row`.
template <class... M>
constexpr unsigned row_major_factors() {
  unsigned bits = 0;
  ((bits = has<M, mod::row, mod::col> ? 2 * bits + has<M, mod::row> : bits), ...);
  return bits;
}

template <class D, class A, class B, class C, class... M, class Factor, int OfA, int OfB, class Sum, int Sums>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED auto multiply_matrices(several<Factor, OfA> a, several<Factor, OfB> b,
                                                                         several<Sum, Sums> c) {
  static_assert(row_major_factors<M...>() == 0b10, "CudaToHip: this shape of mma takes .row.col, in that order");
  matrices::require_whole_warp<D>();
  const auto addends = sums_in<C>(c);
  if constexpr (has<A, f64>) {
    return matrices::plain_quads(as<matrices::values<f64, OfA>>(a), as<matrices::values<f64, OfB>>(b), addends,
                                 [](f64 x, f64 y, f64 sum) { return rounded_fma<f64, M...>(x, y, sum); });
  } else {
    constexpr bool saturates = has<mod::satfinite, M...>;
    auto sums = matrices::quad_product<multiplied_as<A>, multiplied_as<B>>(factor_words<A>(a), factor_words<B>(b),
                                                                           saturates ? decltype(addends){} : addends);
    if constexpr (saturates) {
#pragma unroll
      for (int i = 0; i < Sums; ++i) sums.at[i] = matrices::saturated_sum(c.at[i], sums.at[i]);
    }
    return registers_of<D>(sums);
  }
}

template <class D, class A, class B, class C, class... M, class Sum, int Sums>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED auto multiply_in_quad_pairs(several<b32, 2> a, several<b32, 2> b,
                                                                              several<Sum, Sums> c) {
  constexpr unsigned row_major = row_major_factors<M...>();
  matrices::require_whole_warp<D>();
  auto row = as<matrices::words<2>>(a), column = as<matrices::words<2>>(b);
  if constexpr ((row_major & 0b10) == 0) row = matrices::transposed_in_quad(row);
  if constexpr ((row_major & 0b01) != 0) column = matrices::transposed_in_quad(column);
  const auto addends = sums_in<C>(c);
  auto sums = matrices::quad_pair_product(row, column, has<C, f16> ? addends : decltype(addends){});
  if constexpr (has<D, f32>) sums = matrices::in_float_layout(sums);
  if constexpr (has<C, f32>) {
#pragma unroll
    for (int i = 0; i < Sums; ++i) sums.at[i] += addends.at[i];
  }
  return registers_of<D>(sums);
}

}  // namespace cuda_to_hip::detail::ptx
#endif
