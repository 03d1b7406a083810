// The eigenvalue and singular value calls that take their type as an argument. hipSOLVER has one for each type instead.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cusolver_types.h"

// Leaves the function unless the calls for one type can serve. `sizes` is the bitwise OR of every size.
#define CUDA_TO_HIP_DETAIL_BEGIN_SOLVE(type, compute, sizes)                            \
  do {                                                                                  \
    if ((sizes) < 0) return CUSOLVER_STATUS_INVALID_VALUE;                              \
    if ((sizes) > INT_MAX || (type) != (compute)) return CUSOLVER_STATUS_NOT_SUPPORTED; \
    cuda_to_hip_detail_begin_call();                                                    \
  } while (0)

// The status of CALL(letter, stem, Element, Real) for the type. LAPACK's stem is sy for real types and he for complex.
#define CUDA_TO_HIP_DETAIL_SOLVE_AS(type, CALL)                                                  \
  cuda_to_hip_detail_from_cusolverStatus_t((type) == CUDA_R_32F   ? CALL(S, sy, float, float)    \
                                           : (type) == CUDA_R_64F ? CALL(D, sy, double, double)  \
                                           : (type) == CUDA_C_32F ? CALL(C, he, float2, float)   \
                                           : (type) == CUDA_C_64F ? CALL(Z, he, double2, double) \
                                                                  : HIPSOLVER_STATUS_INVALID_VALUE)

CUDA_TO_HIP_DETAIL_API cusolverStatus_t cuda_to_hip_detail_solver_bytes(cusolverStatus_t status, cudaDataType type,
                                                                        int elements, size_t* device, size_t* host) {
  if (!device || !host) return CUSOLVER_STATUS_INVALID_VALUE;
  *device = (size_t)elements * cuda_to_hip_detail_number_bytes(type);
  *host = 0;
  return status;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_solver_elements(cudaDataType type, size_t bytes) {
  const size_t elements = bytes / cuda_to_hip_detail_number_bytes(type);
  return elements < INT_MAX ? (int)elements : INT_MAX;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and parts of names
CUDA_TO_HIP_DETAIL_API cusolverStatus_t cuda_to_hip_detail_solver_syevd_bytes(
    cusolverDnHandle_t handle, cusolverEigMode_t job, cublasFillMode_t fill, int64_t n, cudaDataType type,
    const void* a, int64_t lda, const void* w, cudaDataType compute, size_t* device, size_t* host) {
  CUDA_TO_HIP_DETAIL_BEGIN_SOLVE(type, compute, n | lda);
  int elements = 0;
#define CUDA_TO_HIP_DETAIL_CALL(letter, stem, Element, Real)                                                         \
  hipsolverDn##letter##stem##evd_bufferSize(handle, cuda_to_hip_detail_to_cusolverEigMode_t(job),                    \
                                            cuda_to_hip_detail_to_cublasFillMode_t(fill), (int)n, (const Element*)a, \
                                            (int)lda, (const Real*)w, &elements)
  const cusolverStatus_t status = CUDA_TO_HIP_DETAIL_SOLVE_AS(type, CUDA_TO_HIP_DETAIL_CALL);
#undef CUDA_TO_HIP_DETAIL_CALL
  return cuda_to_hip_detail_solver_bytes(status, type, elements, device, host);
}

CUDA_TO_HIP_DETAIL_API cusolverStatus_t cuda_to_hip_detail_solver_syevd(cusolverDnHandle_t handle,
                                                                        cusolverEigMode_t job, cublasFillMode_t fill,
                                                                        int64_t n, cudaDataType type, void* a,
                                                                        int64_t lda, void* w, cudaDataType compute,
                                                                        void* work, size_t bytes, int* info) {
  if (!cuda_to_hip_detail_is_cusolverEigMode_t(job) || !cuda_to_hip_detail_is_cublasFillMode_t(fill)) {
    return CUSOLVER_STATUS_INVALID_VALUE;
  }
  CUDA_TO_HIP_DETAIL_BEGIN_SOLVE(type, compute, n | lda);
#define CUDA_TO_HIP_DETAIL_CALL(letter, stem, Element, Real)                                                  \
  hipsolverDn##letter##stem##evd(handle, cuda_to_hip_detail_to_cusolverEigMode_t(job),                        \
                                 cuda_to_hip_detail_to_cublasFillMode_t(fill), (int)n, (Element*)a, (int)lda, \
                                 (Real*)w, (Element*)work, cuda_to_hip_detail_solver_elements(type, bytes), info)
  return CUDA_TO_HIP_DETAIL_SOLVE_AS(type, CUDA_TO_HIP_DETAIL_CALL);
#undef CUDA_TO_HIP_DETAIL_CALL
}

CUDA_TO_HIP_DETAIL_API cusolverStatus_t cuda_to_hip_detail_solver_gesvd_bytes(cusolverDnHandle_t handle, int64_t m,
                                                                              int64_t n, cudaDataType type,
                                                                              cudaDataType compute, size_t* device,
                                                                              size_t* host) {
  CUDA_TO_HIP_DETAIL_BEGIN_SOLVE(type, compute, m | n);
  int elements = 0;
#define CUDA_TO_HIP_DETAIL_CALL(letter, stem, Element, Real) \
  hipsolverDn##letter##gesvd_bufferSize(handle, (int)m, (int)n, &elements)
  const cusolverStatus_t status = CUDA_TO_HIP_DETAIL_SOLVE_AS(type, CUDA_TO_HIP_DETAIL_CALL);
#undef CUDA_TO_HIP_DETAIL_CALL
  return cuda_to_hip_detail_solver_bytes(status, type, elements, device, host);
}

CUDA_TO_HIP_DETAIL_API cusolverStatus_t cuda_to_hip_detail_solver_gesvd(cusolverDnHandle_t handle, signed char job_u,
                                                                        signed char job_vt, int64_t m, int64_t n,
                                                                        cudaDataType type, void* a, int64_t lda,
                                                                        void* s, void* u, int64_t ldu, void* vt,
                                                                        int64_t ldvt, cudaDataType compute, void* work,
                                                                        size_t bytes, int* info) {
  CUDA_TO_HIP_DETAIL_BEGIN_SOLVE(type, compute, m | n | lda | ldu | ldvt);
#define CUDA_TO_HIP_DETAIL_CALL(letter, stem, Element, Real)                                                      \
  hipsolverDn##letter##gesvd(handle, job_u, job_vt, (int)m, (int)n, (Element*)a, (int)lda, (Real*)s, (Element*)u, \
                             (int)ldu, (Element*)vt, (int)ldvt, (Element*)work,                                   \
                             cuda_to_hip_detail_solver_elements(type, bytes), NULL, info)
  return CUDA_TO_HIP_DETAIL_SOLVE_AS(type, CUDA_TO_HIP_DETAIL_CALL);
#undef CUDA_TO_HIP_DETAIL_CALL
}
// NOLINTEND(bugprone-macro-parentheses)
#endif
