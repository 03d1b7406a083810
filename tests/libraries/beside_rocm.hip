// ROCm's own library headers in one file with ours, in either order. Compiling this is the test.
#ifdef OURS_FIRST
#include <cublas_v2.h>
#include <curand_kernel.h>
#endif

#define HIPBLAS_V2
#include <hipblas/hipblas.h>
#include <hipblaslt/hipblaslt.h>
#include <hipfft/hipfft.h>
#include <hiprand/hiprand.h>
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>
#include <rccl/rccl.h>

// An older one cannot follow ours.
#define BOTH_GENERATORS (HIP_VERSION_MAJOR >= 7)
#if BOTH_GENERATORS
#include <hiprand/hiprand_kernel.h>
#endif

#include "every_library_name.h"

// hipSPARSE leaves these out if it sees CUDART_VERSION.
static_assert(HIPSPARSE_FORMAT_COO_AOS == 4 && HIPSPARSE_CSR2CSC_ALG2 == 2);
static_assert(CUBLAS_OP_T == 1 && HIPBLAS_OP_T == 112);

#if BOTH_GENERATORS
__global__ void draw_from_both(float* out) {
  curandState ours;
  hiprandState theirs;
  curand_init(1, threadIdx.x, 0, &ours);
  hiprand_init(1, threadIdx.x, 0, &theirs);
  out[threadIdx.x] = curand_normal(&ours) + hiprand_normal(&theirs);
}
#endif
