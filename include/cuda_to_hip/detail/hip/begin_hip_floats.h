// From here to end_hip_floats.h, one of HIP's headers for 16-bit or narrower floats meets the types that it was written
// for. No include guard; pairs may nest.
#include "begin_hip_names.h"

#pragma push_macro("__half_raw")
#undef __half_raw
#pragma push_macro("__half2_raw")
#undef __half2_raw
#pragma push_macro("float2")
#undef float2
#pragma push_macro("float4")
#undef float4
#pragma push_macro("double2")
#undef double2
#pragma push_macro("double4")
#undef double4

#if defined(CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES) && CUDA_TO_HIP_DEVICE_LANGUAGE
#include "constructible_vector.h"
#define float2 cuda_to_hip::detail::hip_vectors::constructible_float2
#define float4 cuda_to_hip::detail::hip_vectors::constructible_float4
#define double2 cuda_to_hip::detail::hip_vectors::constructible_double2
#define double4 cuda_to_hip::detail::hip_vectors::constructible_double4
#endif
