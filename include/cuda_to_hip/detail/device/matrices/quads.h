// Products in the layout that PTX fixes for its shapes m8n8 and m16n8.
//
// Quad g of the warp holds row g of A, then row g + 8 if there is one, and column g of B. Each of its lanes has a
// quarter of those lines. A's words take the two rows in turn. Lane t of the quad gets columns 2t and 2t + 1 of the
// result, for the same rows.
#pragma once

#include "squares.h"
#include "strips.h"

namespace cuda_to_hip::detail::matrices {

// `add` takes a word of A, one of B and a sum. It is called in the order of k.
template <class Word, unsigned OfA, unsigned Quarter, class Sum, unsigned Sums, class Add>
__device__ __forceinline__ values<Sum, Sums> plain_quads(values<Word, OfA> a, values<Word, Quarter> b,
                                                         values<Sum, Sums> sums, Add add) {
  constexpr unsigned rows = OfA / Quarter;
  static_assert(Sums == 2 * rows);
#pragma unroll
  for (unsigned k = 0; k < 4 * Quarter; ++k) {
    const unsigned word = k / 4, holder = k % 4, even_column = lane_in_wave() % 4 * 8 + holder;
    const Word even = from_lane(b.at[word], even_column), odd = from_lane(b.at[word], even_column + 4);
#pragma unroll
    for (unsigned row = 0; row < rows; ++row) {
      const Word of_row = from_lane<4>(a.at[word * rows + row], holder);
      sums.at[2 * row] = add(of_row, even, sums.at[2 * row]);
      sums.at[2 * row + 1] = add(of_row, odd, sums.at[2 * row + 1]);
    }
  }
  return sums;
}

// The matrix units give a lane several rows of one column. So a lane of an even quad works on its even column, and one
// of an odd quad on its odd column, each for the four rows of both quads. This is that column's words, from `Lanes`
// quarters.
template <unsigned Lanes, unsigned Quarter>
__device__ __forceinline__ words<Lanes * Quarter> gathered_column(words<Quarter> b, unsigned first_quarter) {
  const unsigned column = lane_in_wave() % 4 * 2 + lane_in_wave() / 4 % 2;
  words<Lanes * Quarter> line;
#pragma unroll
  for (unsigned i = 0; i < Lanes * Quarter; ++i) {
    line.at[i] = from_lane(b.at[i % Quarter], 4 * column + first_quarter + i / Quarter);
  }
  return line;
}

// The same for a row of A. They are numbered as the quads hold them: 0, 8, 1, 9 and so on. A lane can offer only one of
// its rows at a time, so neighbours offer different ones, and then change over.
template <unsigned Lanes, unsigned OfA, unsigned Quarter = OfA / 2>
__device__ __forceinline__ words<Lanes * Quarter> gathered_row(words<OfA> a, unsigned row, unsigned first_quarter) {
  const bool is_odd_lane = lane_in_wave() % 2 != 0;
  const unsigned second = row % 2;
  words<Lanes * Quarter> line;
#pragma unroll
  for (unsigned i = 0; i < Lanes / 2 * Quarter; ++i) {
    const unsigned word = i % Quarter, pair = i / Quarter * 2, source = row / 2 * 4 + first_quarter + pair;
    const unsigned upper = a.at[2 * word], lower = a.at[2 * word + 1];
    const unsigned early = from_lane(is_odd_lane ? lower : upper, source + second);
    const unsigned late = from_lane(is_odd_lane ? upper : lower, source + 1 - second);
    line.at[pair * Quarter + word] = second != 0 ? late : early;
    line.at[(pair + 1) * Quarter + word] = second != 0 ? early : late;
  }
  return line;
}

// The caller's column by the four rows of its pair of quads.
template <element A, element B, unsigned Quarter>
__device__ __forceinline__ values<sum_of<A>, 4> column_products(words<2 * Quarter> a, words<Quarter> b) {
  const unsigned lane = lane_of_warp();
  if constexpr (has_squares<A>) {
    constexpr unsigned lanes = wmma_splits_factors ? 2 : 4, step = square_words<A>;
    const unsigned first_quarter = wmma_splits_factors ? lane / 16 * 2 : 0;
    const auto row = gathered_row<lanes>(a, square_line(), first_quarter);
    const auto column = gathered_column<lanes>(b, first_quarter);
    values<sum_of<A>, 8> sums{};
#pragma unroll
    for (unsigned i = 0; i < lanes * Quarter; i += step) {
      sums = square_product<A, B>(slice<step>(row, i), slice<step>(column, i), sums);
    }
    return chosen(lane % 16 < 8, slice<4>(sums, 0), slice<4>(sums, 4));
  } else {
    return strip_product<A, B, 8>(gathered_row<2>(a, lane / 8 * 4 + lane % 4, lane / 4 % 2 * 2),
                                  gathered_column<4>(b, 0), values<sum_of<A>, 4>{});
  }
}

template <element A, element B, unsigned OfA, unsigned Quarter, unsigned Sums>
__device__ __forceinline__ values<sum_of<A>, Sums> quad_product(words<OfA> a, words<Quarter> b,
                                                                values<sum_of<A>, Sums> sums) {
  a = significant<A>(a);
  b = significant<B>(b);
  if constexpr (Sums == 4 && (has_mfma || has_squares<A>)) {
    values<sum_of<A>, 4> products = column_products<A, B>(a, b);
#pragma unroll
    for (unsigned row = 0; row < 2; ++row) {
      transpose_with_partner<4>(products.at[row], products.at[2 + row]);
      sums.at[2 * row] += products.at[row];
      sums.at[2 * row + 1] += products.at[2 + row];
    }
    return sums;
  } else {
    return plain_quads(a, b, sums, [](unsigned x, unsigned y, sum_of<A> sum) { return add_products<A, B>(x, y, sum); });
  }
}

}  // namespace cuda_to_hip::detail::matrices
