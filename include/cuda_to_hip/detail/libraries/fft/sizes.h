// hipFFT's planning, behind a check of the sizes: rocFFT never returns from planning for a size of zero.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "plans.h"

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_plan_1d(hipfftHandle* plan, int nx, hipfftType type,
                                                                      int batch) {
  if (nx <= 0 || batch <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftPlan1d(plan, nx, type, batch);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_plan_2d(hipfftHandle* plan, int nx, int ny,
                                                                      hipfftType type) {
  if (nx <= 0 || ny <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftPlan2d(plan, nx, ny, type);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_plan_3d(hipfftHandle* plan, int nx, int ny, int nz,
                                                                      hipfftType type) {
  if (nx <= 0 || ny <= 0 || nz <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftPlan3d(plan, nx, ny, nz, type);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_plan_many(hipfftHandle* plan, int rank, int* n,
                                                                        int* inembed, int istride, int idist,
                                                                        int* onembed, int ostride, int odist,
                                                                        hipfftType type, int batch) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftPlanMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_make_plan_1d(hipfftHandle plan, int nx, hipfftType type,
                                                                           int batch, size_t* work_size) {
  if (nx <= 0 || batch <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftMakePlan1d(plan, nx, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_make_plan_2d(hipfftHandle plan, int nx, int ny,
                                                                           hipfftType type, size_t* work_size) {
  if (nx <= 0 || ny <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftMakePlan2d(plan, nx, ny, type, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_make_plan_3d(hipfftHandle plan, int nx, int ny, int nz,
                                                                           hipfftType type, size_t* work_size) {
  if (nx <= 0 || ny <= 0 || nz <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftMakePlan3d(plan, nx, ny, nz, type, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_make_plan_many(hipfftHandle plan, int rank, int* n,
                                                                             int* inembed, int istride, int idist,
                                                                             int* onembed, int ostride, int odist,
                                                                             hipfftType type, int batch,
                                                                             size_t* work_size) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftMakePlanMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_make_plan_many_64(
    hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist,
    long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* work_size) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftMakePlanMany64(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_get_size_many_64(
    hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist,
    long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* work_size) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftGetSizeMany64(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_estimate_1d(int nx, hipfftType type, int batch,
                                                                          size_t* work_size) {
  if (nx <= 0 || batch <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftEstimate1d(nx, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_estimate_2d(int nx, int ny, hipfftType type,
                                                                          size_t* work_size) {
  if (nx <= 0 || ny <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftEstimate2d(nx, ny, type, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_estimate_3d(int nx, int ny, int nz, hipfftType type,
                                                                          size_t* work_size) {
  if (nx <= 0 || ny <= 0 || nz <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftEstimate3d(nx, ny, nz, type, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_estimate_many(int rank, int* n, int* inembed, int istride,
                                                                            int idist, int* onembed, int ostride,
                                                                            int odist, hipfftType type, int batch,
                                                                            size_t* work_size) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftEstimateMany(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_get_size_1d(hipfftHandle handle, int nx, hipfftType type,
                                                                          int batch, size_t* work_size) {
  if (nx <= 0 || batch <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftGetSize1d(handle, nx, type, batch, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_get_size_2d(hipfftHandle handle, int nx, int ny,
                                                                          hipfftType type, size_t* work_size) {
  if (nx <= 0 || ny <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftGetSize2d(handle, nx, ny, type, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_get_size_3d(hipfftHandle handle, int nx, int ny, int nz,
                                                                          hipfftType type, size_t* work_size) {
  if (nx <= 0 || ny <= 0 || nz <= 0) return HIPFFT_INVALID_SIZE;
  return hipfftGetSize3d(handle, nx, ny, nz, type, work_size);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_get_size_many(hipfftHandle handle, int rank, int* n,
                                                                            int* inembed, int istride, int idist,
                                                                            int* onembed, int ostride, int odist,
                                                                            hipfftType type, int batch,
                                                                            size_t* work_area) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftGetSizeMany(handle, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, work_area);
}
#endif
