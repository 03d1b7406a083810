// flags: -DCUDA_TO_HIP_NATIVE_WARP
// expect: tensor-core code needs warps of 32 lanes
#include <mma.h>

using namespace nvcuda::wmma;

__global__ void kernel(const float* values) {
  fragment<accumulator, 16, 16, 16, float> sums;
  load_matrix_sync(sums, values, 16, mem_row_major);
}
