// The same check as in sizes.h, for cufftXt.h.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include "../../../generated/libraries/cufftxt_types.h"
#include "sizes.h"

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_xt_make_plan_many(
    hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist,
    hipDataType inputtype, long long* onembed, long long ostride, long long odist, hipDataType outputtype,
    long long batch, size_t* work_size, hipDataType executiontype) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftXtMakePlanMany(plan, rank, n, inembed, istride, idist, inputtype, onembed, ostride, odist, outputtype,
                              batch, work_size, executiontype);
}

CUDA_TO_HIP_DETAIL_API hipfftResult cuda_to_hip_detail_hipfft_xt_get_size_many(
    hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist,
    hipDataType inputtype, long long* onembed, long long ostride, long long odist, hipDataType outputtype,
    long long batch, size_t* work_size, hipDataType executiontype) {
  if (batch <= 0 || !cuda_to_hip_detail_fft_has_sizes(rank, n, sizeof *n)) return HIPFFT_INVALID_SIZE;
  return hipfftXtGetSizeMany(plan, rank, n, inembed, istride, idist, inputtype, onembed, ostride, odist, outputtype,
                             batch, work_size, executiontype);
}
#endif
