// From here to end_hip_vectors.h, the vector types that HIP's device headers build on are HIP's own, and its built-in
// variables are moved aside for coordinates.h. No include guard.
#ifdef CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES
#define char4 cuda_to_hip::detail::hip_vectors::char4
#define uchar4 cuda_to_hip::detail::hip_vectors::uchar4
#define short2 cuda_to_hip::detail::hip_vectors::short2
#define ushort2 cuda_to_hip::detail::hip_vectors::ushort2
#define int2 cuda_to_hip::detail::hip_vectors::int2
#define int4 cuda_to_hip::detail::hip_vectors::int4
#define float2 cuda_to_hip::detail::hip_vectors::float2
#define float4 cuda_to_hip::detail::hip_vectors::float4
#define threadIdx cuda_to_hip_moved_threadIdx
#define blockIdx cuda_to_hip_moved_blockIdx
#define blockDim cuda_to_hip_moved_blockDim
#define gridDim cuda_to_hip_moved_gridDim
#endif
