// The names of mma.h. docs/tensor-cores.md states the differences.
#pragma once

#include "matrices/fragment_kinds.h"
#include "matrices/quads.h"

namespace nvcuda::wmma {

enum layout_t { mem_row_major, mem_col_major };

template <class Use, int M, int N, int K, class T, class Layout = void>
class alignas(8) fragment {
  using kind = cuda_to_hip::detail::matrices::fragment_kind<Use, M, N, K, T, Layout>;
  static_assert(kind::has_layout,
                "CudaToHip: a matrix_a or matrix_b is row_major or col_major, and an accumulator takes no layout");
  static_assert(kind::has_type,
                "CudaToHip: nvcuda::wmma has no fragment of this shape and type; docs/tensor-cores.md lists them");

 public:
  using element_type = T;
  using storage_element_type = cuda_to_hip::detail::matrices::stored<T>;
  enum { num_elements = kind::count, num_storage_elements = kind::count };

  storage_element_type x[num_elements];
};

}  // namespace nvcuda::wmma

namespace cuda_to_hip::detail::matrices {

// The first elements of a fragment, as bits.
template <class To, class Fragment>
__device__ __forceinline__ To leading(const Fragment& fragment) {
  To bits;
  __builtin_memcpy(&bits, static_cast<const void*>(fragment.x), sizeof(To));
  return bits;
}

template <class Fragment, class From>
__device__ __forceinline__ void fill_with_copies(Fragment& fragment, From bits) {
  constexpr unsigned bytes = sizeof(fragment.x);
#pragma unroll
  for (unsigned at = 0; at < bytes; at += sizeof(From)) {
    __builtin_memcpy(reinterpret_cast<char*>(fragment.x) + at, &bits, sizeof(From));
  }
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED void load_fragment(names::fragment<Use, M, N, K, T, Layout>& fragment,
                                                                     const stored<T>* matrix, unsigned stride,
                                                                     bool is_row_major) {
  using kind = fragment_kind<Use, M, N, K, T, Layout>;
  fill_with_copies(fragment, load_run<kind::distinct()>(matrix, stride, kind::place(is_row_major)));
}

template <element E, class Fragment>
__device__ __forceinline__ values<sum_of<E>, Fragment::num_elements> sums_of(const Fragment& fragment) {
  if constexpr (std::is_same_v<typename Fragment::element_type, __half>) {
    return narrow::as<values<float, 8>>(as_floats<element::f16>(leading<words<4>>(fragment)));
  } else {
    return leading<values<sum_of<E>, Fragment::num_elements>>(fragment);
  }
}

template <int M, int N, int K, class T, class LayoutA, class LayoutB, class Sums>
__device__ __forceinline__ Sums add_product(const names::fragment<names::matrix_a, M, N, K, T, LayoutA>& a,
                                            const names::fragment<names::matrix_b, M, N, K, T, LayoutB>& b, Sums sums) {
  using kind = fragment_kind<names::matrix_a, M, N, K, T, LayoutA>;
  constexpr element type = element_of<T>;
  using own = held<type, kind::span, true>;
  using shared = held<type, kind::span, false>;
  if constexpr (kind::is_double) {
    return plain_quads(leading<values<double, 1>>(a), leading<values<double, 1>>(b), sums,
                       [](double x, double y, double sum) { return __builtin_fma(x, y, sum); });
  } else if constexpr (kind::owns_rows) {
    return fragment_product<type, kind::span>(leading<shared>(b), leading<own>(a), sums);
  } else {
    return fragment_product<type, kind::span>(leading<shared>(a), leading<own>(b), sums);
  }
}

}  // namespace cuda_to_hip::detail::matrices

// In a checked build, each call also learns where it is.
#define CUDA_TO_HIP_DETAIL_WITH_SITE CUDA_TO_HIP_DETAIL_IF_CHECKED(, cuda_to_hip::detail::call_site site = {})
#define CUDA_TO_HIP_DETAIL_NO_SUB_BYTES \
  __attribute__((unavailable("CudaToHip does not support wmma's 4-bit and 1-bit types; widen them to bytes")))

namespace nvcuda::wmma {

// To nearest, with ties away from zero.
__device__ __forceinline__ float __float_to_tf32(float value) {
  const unsigned bits = __builtin_bit_cast(unsigned, value) + (__builtin_isnan(value) ? 0 : 0x1000);
  return __builtin_bit_cast(float, bits& cuda_to_hip::detail::matrices::tf32_bits);
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ __forceinline__ void fill_fragment(fragment<Use, M, N, K, T, Layout>& to,
                                              const cuda_to_hip::detail::matrices::stored<T>& value) {
  cuda_to_hip::detail::matrices::fill_with_copies(to, value);
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ __forceinline__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout>& to,
                                                 const cuda_to_hip::detail::matrices::stored<T>* from,
                                                 unsigned ldm CUDA_TO_HIP_DETAIL_WITH_SITE) {
  namespace matrices = cuda_to_hip::detail::matrices;
  static_assert(!std::is_same_v<Use, accumulator>,
                "CudaToHip: loading an accumulator takes mem_row_major or mem_col_major");
  matrices::require_aligned_lines(from, ldm CUDA_TO_HIP_DETAIL_IF_CHECKED(, site));
  matrices::load_fragment(to, from, ldm, std::is_same_v<Layout, row_major>);
}

template <int M, int N, int K, class T>
__device__ __forceinline__ void load_matrix_sync(fragment<accumulator, M, N, K, T>& to,
                                                 const cuda_to_hip::detail::matrices::stored<T>* from, unsigned ldm,
                                                 layout_t layout CUDA_TO_HIP_DETAIL_WITH_SITE) {
  namespace matrices = cuda_to_hip::detail::matrices;
  matrices::require_aligned_lines(from, ldm CUDA_TO_HIP_DETAIL_IF_CHECKED(, site));
  matrices::load_fragment(to, from, ldm, layout == mem_row_major);
}

template <int M, int N, int K, class T>
__device__ __forceinline__ void store_matrix_sync(cuda_to_hip::detail::matrices::stored<T>* to,
                                                  const fragment<accumulator, M, N, K, T>& from, unsigned ldm,
                                                  layout_t layout CUDA_TO_HIP_DETAIL_WITH_SITE) {
  namespace matrices = cuda_to_hip::detail::matrices;
  using kind = matrices::fragment_kind<accumulator, M, N, K, T, void>;
  matrices::require_aligned_lines(to, ldm CUDA_TO_HIP_DETAIL_IF_CHECKED(, site));
  matrices::store_run(to, ldm, kind::place(layout == mem_row_major),
                      matrices::leading<matrices::packed<T, kind::count>>(from));
}

template <int M, int N, int K, class D, class T, class LayoutA, class LayoutB, class C>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED void mma_sync(
    fragment<accumulator, M, N, K, D>& d, const fragment<matrix_a, M, N, K, T, LayoutA>& a,
    const fragment<matrix_b, M, N, K, T, LayoutB>& b,
    const fragment<accumulator, M, N, K, C>& c CUDA_TO_HIP_DETAIL_WITH_SITE) {
  namespace matrices = cuda_to_hip::detail::matrices;
  static_assert(matrices::sums_in<T, C> && matrices::sums_in<T, D>,
                "CudaToHip: mma_sync does not add products of this type to accumulators of that one");
  matrices::require_whole_warp<D>(CUDA_TO_HIP_DETAIL_IF_CHECKED(site));
  const auto sums = matrices::add_product(a, b, matrices::sums_of<matrices::element_of<T>>(c));
  if constexpr (std::is_same_v<D, __half>) {
    matrices::fill_with_copies(d, matrices::as_halves(sums));
  } else {
    matrices::fill_with_copies(d, sums);
  }
}

template <int M, int N, int K, class T, class LayoutA, class LayoutB>
__device__ CUDA_TO_HIP_DETAIL_INLINE_IF_OPTIMISED void mma_sync(fragment<accumulator, M, N, K, int>& d,
                                                                const fragment<matrix_a, M, N, K, T, LayoutA>& a,
                                                                const fragment<matrix_b, M, N, K, T, LayoutB>& b,
                                                                const fragment<accumulator, M, N, K, int>& c,
                                                                bool saturates CUDA_TO_HIP_DETAIL_WITH_SITE) {
  fragment<accumulator, M, N, K, int> sums = c;
  if (saturates) fill_fragment(sums, 0);
  mma_sync(sums, a, b, sums CUDA_TO_HIP_DETAIL_IF_CHECKED(, site));
#pragma unroll
  for (int i = 0; i < sums.num_elements; ++i) {
    d.x[i] = saturates ? cuda_to_hip::detail::matrices::saturated_sum(c.x[i], sums.x[i]) : sums.x[i];
  }
}

namespace experimental {
namespace precision {
struct CUDA_TO_HIP_DETAIL_NO_SUB_BYTES u4;
struct CUDA_TO_HIP_DETAIL_NO_SUB_BYTES s4;
struct CUDA_TO_HIP_DETAIL_NO_SUB_BYTES b1;
}  // namespace precision
enum CUDA_TO_HIP_DETAIL_NO_SUB_BYTES bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
enum CUDA_TO_HIP_DETAIL_NO_SUB_BYTES bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental

template <class... Arguments>
CUDA_TO_HIP_DETAIL_NO_SUB_BYTES __device__ void bmma_sync(Arguments&&...);

}  // namespace nvcuda::wmma

#undef CUDA_TO_HIP_DETAIL_NO_SUB_BYTES
#undef CUDA_TO_HIP_DETAIL_WITH_SITE
