// The block's barriers in a checked build. They win over the plain ones by having more enable_if attributes.
#pragma once

#include "../../warp/checks/calls.h"
#include "control.h"

#define CUDA_TO_HIP_DETAIL_CHECKED_BARRIER CUDA_TO_HIP_DETAIL_PREFERRED CUDA_TO_HIP_DETAIL_OVER_HIP __device__

CUDA_TO_HIP_DETAIL_CHECKED_BARRIER void __syncthreads(cuda_to_hip::detail::call_site site = {}) {
  cuda_to_hip::detail::check_barrier("__syncthreads", site);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

CUDA_TO_HIP_DETAIL_CHECKED_BARRIER int __syncthreads_count(int pred, cuda_to_hip::detail::call_site site = {}) {
  cuda_to_hip::detail::check_barrier("__syncthreads_count", site);
  return cuda_to_hip::detail::count_in_block(pred != 0);
}

CUDA_TO_HIP_DETAIL_CHECKED_BARRIER int __syncthreads_and(int pred, cuda_to_hip::detail::call_site site = {}) {
  cuda_to_hip::detail::check_barrier("__syncthreads_and", site);
  return cuda_to_hip::detail::count_in_block(pred == 0) == 0;
}

CUDA_TO_HIP_DETAIL_CHECKED_BARRIER int __syncthreads_or(int pred, cuda_to_hip::detail::call_site site = {}) {
  cuda_to_hip::detail::check_barrier("__syncthreads_or", site);
  return cuda_to_hip::detail::count_in_block(pred != 0) != 0;
}

#undef CUDA_TO_HIP_DETAIL_CHECKED_BARRIER
