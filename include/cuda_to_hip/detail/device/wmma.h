// The names of mma.h. Including it is harmless, so that a file which only mentions it builds; using one is an error.
#pragma once

#include "../hip/runtime.h"

#define CUDA_TO_HIP_DETAIL_NO_WMMA \
  __attribute__((unavailable("CudaToHip does not support nvcuda::wmma; use rocWMMA, whose interface is similar")))

namespace nvcuda::wmma {

struct CUDA_TO_HIP_DETAIL_NO_WMMA matrix_a;
struct CUDA_TO_HIP_DETAIL_NO_WMMA matrix_b;
struct CUDA_TO_HIP_DETAIL_NO_WMMA accumulator;
struct CUDA_TO_HIP_DETAIL_NO_WMMA row_major;
struct CUDA_TO_HIP_DETAIL_NO_WMMA col_major;
enum CUDA_TO_HIP_DETAIL_NO_WMMA layout_t { mem_row_major, mem_col_major };

namespace precision {
struct CUDA_TO_HIP_DETAIL_NO_WMMA tf32;
}  // namespace precision

template <class Use, int Rows, int Columns, int Depth, class T, class Layout = void>
class CUDA_TO_HIP_DETAIL_NO_WMMA fragment {};

template <class... Arguments>
CUDA_TO_HIP_DETAIL_NO_WMMA __device__ void fill_fragment(Arguments&&...);
template <class... Arguments>
CUDA_TO_HIP_DETAIL_NO_WMMA __device__ void load_matrix_sync(Arguments&&...);
template <class... Arguments>
CUDA_TO_HIP_DETAIL_NO_WMMA __device__ void store_matrix_sync(Arguments&&...);
template <class... Arguments>
CUDA_TO_HIP_DETAIL_NO_WMMA __device__ void mma_sync(Arguments&&...);

}  // namespace nvcuda::wmma

#undef CUDA_TO_HIP_DETAIL_NO_WMMA
