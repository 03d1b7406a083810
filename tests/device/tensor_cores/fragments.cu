// Every shape and type of nvcuda::wmma. model.cpp checks what they give.
#include <mma.h>

#include <type_traits>

#include "products.h"

namespace {

using namespace nvcuda::wmma;

template <class T>
constexpr Type kType = std::is_same_v<T, half>            ? Type::f16
                       : std::is_same_v<T, nv_bfloat16>   ? Type::bf16
                       : std::is_same_v<T, float>         ? Type::f32
                       : std::is_same_v<T, double>        ? Type::f64
                       : std::is_same_v<T, signed char>   ? Type::s8
                       : std::is_same_v<T, unsigned char> ? Type::u8
                       : std::is_same_v<T, int>           ? Type::s32
                                                          : Type::tf32;

template <class Fragment, class... MemoryOrder>
__device__ __forceinline__ void load_flipped(Fragment& to, const unsigned char* slots, MemoryOrder... order) {
  using Element = typename Fragment::storage_element_type;
  load_matrix_sync(to, reinterpret_cast<const Element*>(slots + threadIdx.x / 32 * kSlotBytes), kStride, order...);
#pragma unroll
  for (int i = 0; i < to.num_elements; ++i) {
    if constexpr (std::is_integral_v<Element>) {
      to.x[i] ^= static_cast<Element>(1u << (8 * sizeof(Element) - 1));
    } else if constexpr (std::is_floating_point_v<Element>) {
      to.x[i] = -to.x[i];
    } else {
      reinterpret_cast<unsigned short&>(to.x[i]) ^= 0x8000;
    }
  }
}

template <int M, int N, int K, class D, class T, class C, bool Saturates, class OrderOfA, class OrderOfB>
__device__ __forceinline__ void multiply(const Operands& given) {
  fragment<matrix_a, M, N, K, T, OrderOfA> a;
  fragment<matrix_b, M, N, K, T, OrderOfB> b;
  fragment<accumulator, M, N, K, C> c;
  fragment<accumulator, M, N, K, D> d;
  static_assert(decltype(a)::num_elements == (kType<T> == Type::f16 ? 16 : M * K / 32));
  static_assert(decltype(b)::num_elements == (kType<T> == Type::f16 ? 16 : K * N / 32));
  static_assert(decltype(c)::num_elements == M * N / 32 && alignof(decltype(c)) == 8);

  load_flipped(a, given.a);
  load_flipped(b, given.b);
  load_flipped(c, given.c, (given.order & kColumnsOfC) != 0 ? mem_col_major : mem_row_major);
  if constexpr (std::is_same_v<C, D>) {
    d = c;
  } else {
    fill_fragment(d, 0.0f);
  }
#pragma unroll 1
  for (unsigned round = given.rounds[threadIdx.x / 32]; round > 0; --round) {
    if constexpr (std::is_same_v<D, int>) {
      mma_sync(d, a, b, d, Saturates);
    } else if constexpr (std::is_same_v<C, D>) {
      mma_sync(d, a, b, d);
    } else {
      mma_sync(d, a, b, c);
    }
  }
  store_matrix_sync(reinterpret_cast<D*>(given.d + threadIdx.x / 32 * kSlotBytes), d, kStride,
                    (given.order & kColumnsOfD) != 0 ? mem_col_major : mem_row_major);
}

template <unsigned Columns>
using OrderOf = std::conditional_t<Columns != 0, col_major, row_major>;

template <int M, int N, int K, class D, class T, class C, bool Saturates, unsigned... Orders>
__global__ void kernel(Operands given) {
  ((given.order == Orders
        ? multiply<M, N, K, D, T, C, Saturates, OrderOf<Orders & kColumnsOfA>, OrderOf<Orders & kColumnsOfB>>(given)
        : void()),
   ...);
}

template <int M, int N, int K, class D, class T, class C, bool Saturates, unsigned... Orders>
Product product() {
  return {
      "wmma",   kernel<M, N, K, D, T, C, Saturates, Orders...>, Layout::memory, M, N, K, kType<D>, kType<T>, kType<T>,
      kType<C>, Saturates ? Mode::saturating : Mode::plain,     {Orders...}};
}

// Each matrix is once in each order.
template <int M, int N, int K, class Sum, class T>
Product in_both_orders() {
  return product<M, N, K, Sum, T, Sum, false, kColumnsOfB | kColumnsOfC, kColumnsOfA | kColumnsOfD>();
}

template <int M, int N>
void add_shape(std::vector<Product>& products) {
  constexpr unsigned columns = kColumnsOfA | kColumnsOfB | kColumnsOfC | kColumnsOfD;
  products.insert(
      products.end(),
      {in_both_orders<M, N, 16, float, half>(), product<M, N, 16, half, half, half, false, M >= N ? 0 : columns>(),
       in_both_orders<M, N, 16, float, nv_bfloat16>(), in_both_orders<M, N, 16, int, signed char>(),
       product<M, N, 16, int, unsigned char, int, true, M == N ? 0 : columns>()});
}

}  // namespace

std::vector<Product> fragment_products() {
  std::vector<Product> products = {in_both_orders<16, 16, 8, float, precision::tf32>(),
                                   in_both_orders<8, 8, 4, double, double>(),
                                   product<16, 16, 16, float, half, half, false, kColumnsOfC>(),
                                   product<16, 16, 16, half, half, float, false, kColumnsOfD>(),
                                   product<16, 16, 16, int, signed char, int, true, kColumnsOfB>()};
  add_shape<16, 16>(products);
  add_shape<32, 8>(products);
  add_shape<8, 32>(products);
  return products;
}
