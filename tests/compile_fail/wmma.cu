// expect: is unavailable: CudaToHip does not support wmma's 4-bit and 1-bit types
// expect: nvcuda::wmma has no fragment of this shape and type
// expect: an accumulator takes no layout
// expect: loading an accumulator takes mem_row_major or mem_col_major
// expect: mma_sync does not add products of this type to accumulators of that one
#include <mma.h>

using namespace nvcuda::wmma;

__global__ void kernel(const float* values) {
  fragment<matrix_a, 8, 8, 32, experimental::precision::u4, row_major> nibbles;
  fragment<matrix_a, 16, 16, 16, float, row_major> floats;
  fragment<accumulator, 16, 16, 16, float, row_major> ordered;

  fragment<matrix_a, 16, 16, 16, signed char, row_major> a;
  fragment<matrix_b, 16, 16, 16, signed char, row_major> b;
  fragment<accumulator, 16, 16, 16, float> sums;
  load_matrix_sync(sums, values, 16);
  mma_sync(sums, a, b, sums);
}
