// Gives float4 and its kin to CUDA's structs before HIP can take the names. The rest of HIP, and ROCm's libraries, are
// then declared for those structs.
#pragma once

#include "../base/hook.h"
#include "../base/vector_types.h"

#ifdef CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES

#include <hip/hip_common.h>

#include <hip/amd_detail/host_defines.h>

#ifdef __cplusplus

// HIP's header includes these, which must not land in the namespace below.
#include <array>
#include <iosfwd>
#include <type_traits>

#if !__has_include(<hip/amd_detail/amd_hip_vector_types.h>)
CUDA_TO_HIP_DETAIL_HOOK_MISSED(vector_header)
#endif

namespace cuda_to_hip::detail::hip_vectors {
#include <hip/amd_detail/amd_hip_vector_types.h>

// For a HIP that no longer has this class.
template <typename T, unsigned int n>
struct HIP_vector_base;
}  // namespace cuda_to_hip::detail::hip_vectors

#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
CUDA_TO_HIP_DETAIL_HOOK_MISSED(vector_guard)
#endif

using cuda_to_hip::detail::hip_vectors::HIP_vector_base;
using cuda_to_hip::detail::hip_vectors::HIP_vector_type;

#else
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#endif

#endif
