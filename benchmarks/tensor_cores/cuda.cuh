// A warp's product of 16 by 16 by 16, in CUDA's two ways.
#pragma once

#include <mma.h>

struct Fragments {
  static constexpr unsigned lanes = 32;
  using Rows = nvcuda::wmma::fragment<nvcuda::wmma::matrix_a, 16, 16, 16, __half, nvcuda::wmma::row_major>;
  using Columns = nvcuda::wmma::fragment<nvcuda::wmma::matrix_b, 16, 16, 16, __half, nvcuda::wmma::col_major>;
  using Sums = nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float>;

  __device__ static void clear(Sums& sums) { fill_fragment(sums, 0.0f); }
  __device__ static void load_rows(Rows& a, const __half* from, unsigned pitch) { load_matrix_sync(a, from, pitch); }
  __device__ static void load_columns(Columns& b, const __half* from, unsigned pitch) {
    load_matrix_sync(b, from, pitch);
  }
  __device__ static void add(Sums& sums, const Rows& a, const Columns& b) { mma_sync(sums, a, b, sums); }
  __device__ static void store(float* to, const Sums& sums, unsigned pitch) {
    store_matrix_sync(to, sums, pitch, nvcuda::wmma::mem_row_major);
  }
};

struct Instructions {
  static constexpr unsigned lanes = 32;
  using Rows = unsigned[4];
  using Columns = unsigned[4];
  using Sums = float[2][4];

  __device__ static void clear(Sums& sums) {
    for (unsigned i = 0; i < 8; ++i) sums[i / 4][i % 4] = 0;
  }
  __device__ static void load_rows(Rows& a, const __half* from, unsigned pitch) {
    const unsigned lane = threadIdx.x % 32;
    const auto row = static_cast<unsigned>(__cvta_generic_to_shared(from + lane % 16 * pitch + lane / 16 * 8));
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(a[0]), "=r"(a[1]), "=r"(a[2]), "=r"(a[3])
                 : "r"(row));
  }
  __device__ static void load_columns(Columns& b, const __half* from, unsigned pitch) { load_rows(b, from, pitch); }
  __device__ static void add(Sums& sums, const Rows& a, const Columns& b) {
#pragma unroll
    for (unsigned i = 0; i < 2; ++i) {
      asm volatile(
          "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
          : "+f"(sums[i][0]), "+f"(sums[i][1]), "+f"(sums[i][2]), "+f"(sums[i][3])
          : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[i]), "r"(b[2 + i]));
    }
  }
  __device__ static void store(float* to, const Sums& sums, unsigned pitch) {
    to += threadIdx.x % 32 / 4 * pitch + threadIdx.x % 4 * 2;
    for (unsigned i = 0; i < 8; ++i) to[i / 2 % 2 * 8 * pitch + i / 4 * 8 + i % 2] = sums[i / 4][i % 4];
  }
};
